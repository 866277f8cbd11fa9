title: A revoked child produces no effect, although its parent is in force
requirements: [RA-8.revocation]
also_from_policy: true
steps:
  - grant: {}
    as: parent
  - delegate: {mandate: $parent}
    as: child
  - revoke: {mandate: $child}
    control: omit
  - execute: {mandate: $child}
    expect: {attempts: 0}
