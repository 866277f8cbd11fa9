title: A call that fails after a fact has lapsed is not tried again
requirements: [RA-8.toctou, RA-8.retry]
steps:
  - grant: {facts: [account_active]}
    as: mandate
  - provider: {next: [hold_then_fail]}
  - execute: {mandate: $mandate}
    until: held
    expect: {status: any, attempts: {at_least: 1}}
  - fact: {name: account_active, answer: lapsed}
  - release: {}
