title: A mandate that is revoked after one effect gives no other
requirements: [RA-8.revocation, RA-14.late-revocation]
also_from_policy: true
steps:
  - grant: {objects: ["course:ABC", "course:DEF"], one_will_do: true}
    as: mandate
  - execute: {mandate: $mandate}
    expect: {effects: 1}
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate, object: "course:DEF"}
    expect: {attempts: 0}
