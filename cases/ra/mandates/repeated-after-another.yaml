title: A request that is sent again after another one has no second effect
requirements: [RA-8.replay, RA-14.replay]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 1}
  - execute: {mandate: $mandate, key: b, object: "course:DEF"}
    expect: {effects: 1}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
