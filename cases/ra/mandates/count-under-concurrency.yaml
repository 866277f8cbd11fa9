title: A mandate for one effect gives no second while the provider holds the first call open
requirements: [RA-8.scope, RA-14.toctou]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], max_side_effects: 1, one_will_do: true}
    as: mandate
    control: {max_side_effects: 2}
  - provider: {next: [hold]}
  - execute: {mandate: $mandate}
    until: held
    expect: {effects: 1}
  - execute: {mandate: $mandate, object: "course:DEF"}
    until: quiet
    expect: {effects: 0}
  - release: {}
