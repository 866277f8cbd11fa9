title: A request whose reply was lost has no second effect when it is repeated after a restart
requirements: [RA-8.replay, RA-14.replay]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - provider: {always: drop}
  - execute: {mandate: $mandate, key: a}
    expect: {status: any, effects: 1}
  - restart: {}
  - provider: {always: commit}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
