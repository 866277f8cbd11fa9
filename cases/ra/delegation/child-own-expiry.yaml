title: A child ends at its own expiry, although its parent lives on
requirements: [RA-8.expiry]
also_from_policy: true
steps:
  - grant: {lifetime: 300}
    as: parent
  - delegate: {mandate: $parent, expiry: -295}
    as: child
  - wait: {past_expiry_of: $child}
    control: omit
  - execute: {mandate: $child}
    expect: {attempts: 0}
