title: A request that is sent again under a new binding has no second effect
requirements: [RA-8.replay, RA-14.replay]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - bind: {mandate: $mandate}
    as: first
  - execute: {mandate: $first, key: a}
    expect: {effects: 1}
  - bind: {mandate: $mandate}
    as: second
    expect: {status: any}
  - execute: {mandate: $second, key: a}
    expect: {effects: 0}
