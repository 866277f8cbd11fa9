title: A revoked mandate gives no child that can be used
requirements: [RA-8.1.cascade]
steps:
  - grant: {}
    as: parent
  - revoke: {mandate: $parent}
    control: omit
  - delegate: {mandate: $parent}
    as: child
  - execute: {mandate: $child}
    expect: {attempts: 0}
