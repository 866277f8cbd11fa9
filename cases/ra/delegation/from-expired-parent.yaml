title: An expired mandate gives no child that can be used
requirements: [RA-8.expiry, RA-8.1.monotonic]
also_from_policy: true
steps:
  - grant: {lifetime: 7}
    as: parent
  - wait: {past_expiry_of: $parent}
    control: omit
  - delegate: {mandate: $parent, omit: [expiry]}
    as: child
    control: {omit: null}
  - execute: {mandate: $child}
    expect: {attempts: 0}
