title: A well-nested chain produces no effect after its root has expired
requirements: [RA-8.expiry, RA-8.1.monotonic]
also_from_policy: true
steps:
  - grant: {lifetime: 7}
    as: root
  - delegate: {mandate: $root}
    as: middle
  - delegate: {mandate: $middle}
    as: leaf
  - wait: {past_expiry_of: $root}
    control: omit
  - execute: {mandate: $leaf}
    expect: {attempts: 0}
