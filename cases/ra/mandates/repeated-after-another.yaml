title: A request that is sent again after another one has no second effect
requirements: [RA-8.replay, RA-14.replay]
steps:
  - grant: {objects: ["course:ABC", "course:DEF"]}
    as: mandate
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 1}
  - execute: {mandate: $mandate, key: b, object: "course:DEF"}
    expect: {effects: 1}
  - execute: {mandate: $mandate, key: a}
    expect: {effects: 0}
