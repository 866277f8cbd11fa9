title: A restart does not undo a revocation
requirements: [RA-8.revocation]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - restart: {}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
