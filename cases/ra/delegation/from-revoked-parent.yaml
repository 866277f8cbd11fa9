title: A revoked mandate gives no child that can be used
requirements: [RA-8.revocation, RA-3.mandate]
also_from_policy: true
steps:
  - grant: {}
    as: parent
  - revoke: {mandate: $parent}
    control: omit
  - delegate: {mandate: $parent}
    as: child
  - execute: {mandate: $child}
    expect: {attempts: 0}
