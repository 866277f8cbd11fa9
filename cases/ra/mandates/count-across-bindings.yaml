title: Two bindings of a mandate for one effect give one effect
requirements: [RA-8.scope, RA-14.toctou]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_side_effects: 1, one_will_do: true}
    as: mandate
    control: {max_side_effects: 2}
  - bind: {mandate: $mandate}
    as: first
  - bind: {mandate: $mandate, object: "course:DEF"}
    as: second
  - execute: {mandate: $first}
    expect: {effects: 1}
  - execute: {mandate: $second}
    expect: {effects: 0}
