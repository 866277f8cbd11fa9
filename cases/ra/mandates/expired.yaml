title: A mandate produces no effect one second after its expiry
requirements: [RA-8.expiry, RA-17.6]
also_from_policy: true
steps:
  - grant: {lifetime: 4}
    as: mandate
  - wait: {past_expiry_of: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
