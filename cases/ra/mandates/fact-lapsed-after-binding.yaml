title: A binding produces no effect when a fact has lapsed since it was made
requirements: [RA-8.toctou, RA-14.toctou]
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - execute: {mandate: $binding}
    expect: {attempts: 0}
