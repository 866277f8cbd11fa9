title: A mandate revoked before use produces no effect
requirements: [RA-8.revocation, RA-17.6]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
