title: A request that is sent again after a restart has no second effect
requirements: [RA-8.replay, RA-14.replay]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 1}
  - restart: {}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
