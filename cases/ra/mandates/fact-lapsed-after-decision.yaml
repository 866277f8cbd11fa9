title: A mandate that the policy issued produces no effect once the policy's fact has lapsed
requirements: [RA-8.toctou]
steps:
  - submit: {action: pay_deposit}
    as: mandate
  - fact: {name: account_active, answer: lapsed}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
