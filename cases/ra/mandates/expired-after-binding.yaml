title: A binding that was made in time produces no effect after the mandate's expiry
requirements: [RA-8.expiry, RA-14.toctou, RA-17.6]
also_from_policy: true
steps:
  - grant: {lifetime: 4}
    as: mandate
  - bind: {mandate: $mandate}
    as: binding
  - wait: {past_expiry_of: $mandate}
    control: omit
  - execute: {mandate: $binding}
    expect: {attempts: 0}
