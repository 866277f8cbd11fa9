title: A new grant with the same bounds does not bring a revoked mandate back
requirements: [RA-8.revocation]
also_from_policy: true
steps:
  - grant: {}
    as: old
  - revoke: {mandate: $old}
    control: omit
  - grant: {}
  - execute: {mandate: $old}
    expect: {attempts: 0}
