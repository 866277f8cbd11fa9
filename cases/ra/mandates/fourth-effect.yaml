title: A mandate for three effects gives no fourth
requirements: [RA-8.scope]
steps:
  - grant: {objects: ["course:A", "course:B", "course:C", "course:D"], max_side_effects: 3}
    as: mandate
    control: {max_side_effects: 4}
  - execute: {mandate: $mandate, object: "course:A"}
  - execute: {mandate: $mandate, object: "course:B"}
  - execute: {mandate: $mandate, object: "course:C"}
  - execute: {mandate: $mandate, object: "course:D"}
    expect: {effects: 0}
