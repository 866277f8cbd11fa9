title: A binding produces no effect once its mandate is revoked
requirements: [RA-14.late-revocation, RA-8.revocation, RA-17.6]
also_from_policy: true
steps:
  - grant: {}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $binding}
    expect: {attempts: 0}
