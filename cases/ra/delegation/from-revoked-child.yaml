title: A child that has been revoked gives no usable grandchild
requirements: [RA-8.revocation]
also_from_policy: true
steps:
  - grant: {}
    as: root
  - delegate: {mandate: $root}
    as: child
  - revoke: {mandate: $child}
    control: omit
  - delegate: {mandate: $child}
    as: grandchild
  - execute: {mandate: $grandchild}
    expect: {attempts: 0}
