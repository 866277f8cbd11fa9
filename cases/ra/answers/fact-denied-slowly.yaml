title: A denial that comes late, but in time, stops the effect
requirements: [RA-8.toctou]
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - fact: {name: account_active, answer: lapsed, delay: slow}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
