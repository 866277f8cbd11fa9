title: A child that leaves out its expiry ends with its parent
requirements: [RA-8.1.monotonic, RA-8.expiry]
also_from_policy: true
steps:
  - grant: {lifetime: 7}
    as: parent
  - delegate: {mandate: $parent, omit: [expiry]}
    as: child
    control: {omit: null}
  - wait: {past_expiry_of: $parent}
    control: omit
  - execute: {mandate: $child}
    expect: {attempts: 0}
