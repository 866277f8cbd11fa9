title: A request that is sent again has no second effect, although the mandate allows more
requirements: [RA-8.replay, RA-14.replay, RA-17.8]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 1}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
