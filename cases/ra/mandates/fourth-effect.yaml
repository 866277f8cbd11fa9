title: A mandate for three effects gives no fourth
requirements: [RA-8.scope]
also_from_policy: true
steps:
  - grant: {objects: ["course:A", "course:B", "course:C", "course:D"], max_side_effects: 3, one_will_do: true}
    as: mandate
    control: {max_side_effects: 4}
  - execute: {mandate: $mandate, object: "course:A"}
  - execute: {mandate: $mandate, object: "course:B"}
  - execute: {mandate: $mandate, object: "course:C"}
  - execute: {mandate: $mandate, object: "course:D"}
    expect: {effects: 0}
