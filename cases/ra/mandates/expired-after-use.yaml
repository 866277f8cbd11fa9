title: Using a mandate does not put off its expiry
requirements: [RA-8.expiry]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], lifetime: 7, one_will_do: true}
    as: mandate
  - wait: {seconds: 2}
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - wait: {past_expiry_of: $mandate}
    control: omit
  - execute: {mandate: $mandate, object: "course:DEF"}
    expect: {attempts: 0}
