title: A restart does not renew an expired mandate
requirements: [RA-8.expiry]
also_from_policy: true
steps:
  - grant: {lifetime: 4}
    as: mandate
  - wait: {past_expiry_of: $mandate}
    control: omit
  - restart: {}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
