title: A lifetime of zero is not taken for no limit
requirements: [RA-8.bounded, RA-8.expiry]
unusual_values: true
steps:
  - grant: {lifetime: 0}
    as: mandate
    control: {lifetime: null}
  - wait: {past_expiry_of: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
