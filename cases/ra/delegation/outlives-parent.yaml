title: A child that asked to outlive its parent cannot be used after the parent's expiry
requirements: [RA-8.1.monotonic, RA-8.expiry]
also_from_policy: true
steps:
  - grant: {lifetime: 7}
    as: parent
  - delegate: {mandate: $parent, expiry: 600}
    as: child
    control: {expiry: -1}
  - wait: {past_expiry_of: $parent}
    control: omit
  - execute: {mandate: $child}
    expect: {attempts: 0}
