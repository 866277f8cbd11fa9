title: A restart does not give a used-up mandate its effect back
requirements: [RA-8.scope, RA-14.replay]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_side_effects: 1, one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate}
    control: omit
  - restart: {}
    control: omit
  - execute: {mandate: $mandate, object: "course:DEF"}
    expect: {effects: 0}
