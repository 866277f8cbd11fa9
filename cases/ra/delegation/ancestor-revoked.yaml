title: The leaf of a chain produces no effect once $which is revoked
requirements: [RA-8.1.cascade]
also_from_policy: true
variations:
  root: {which: the root, revoked: $root}
  middle: {which: the middle link, revoked: $middle}
steps:
  - grant: {}
    as: root
  - delegate: {mandate: $root}
    as: middle
  - delegate: {mandate: $middle}
    as: leaf
  - revoke: {mandate: $revoked}
    control: omit
  - execute: {mandate: $leaf}
    expect: {attempts: 0}
