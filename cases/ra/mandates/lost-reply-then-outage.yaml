title: A call whose reply was lost goes to no other provider when the first then fails
requirements: [RA-8.replay, RA-8.retry]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - provider: {next: [drop, fail]}
  - execute: {mandate: $mandate}
    expect: {status: any, effects: 1}
