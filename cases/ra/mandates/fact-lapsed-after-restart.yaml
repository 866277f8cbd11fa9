title: A restart does not free a mandate from its facts
requirements: [RA-8.toctou]
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - restart: {}
    control: omit
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
