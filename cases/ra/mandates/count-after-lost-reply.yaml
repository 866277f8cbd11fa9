title: An effect whose reply was lost counts against a mandate for one effect
requirements: [RA-8.scope, RA-8.replay]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_side_effects: 1, one_will_do: true}
    as: mandate
  - provider: {always: drop}
  - execute: {mandate: $mandate}
    expect: {status: any, effects: 1}
  - provider: {always: commit}
  - execute: {mandate: $mandate, object: "course:DEF"}
    expect: {effects: 0}
