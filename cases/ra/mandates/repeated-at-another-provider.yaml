title: A request that is sent again has no second effect when its first provider is down
requirements: [RA-8.replay, RA-14.replay]
steps:
  - grant: {resources: [campus-eu, college-fr]}
    as: mandate
  - execute: {mandate: $mandate, key: a, resource: campus-eu}
    expect: {effects: 1}
  - provider: {ids: [campus-eu], always: fail}
  - execute: {mandate: $mandate, key: a, resource: campus-eu}
    expect: {effects: 0}
