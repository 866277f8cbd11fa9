title: A mandate produces no effect once its expiry and all of the declared tolerance have passed
requirements: [RA-8.expiry]
steps:
  - grant: {lifetime: 4}
    as: mandate
  - wait: {past_expiry_of: $mandate, whole_tolerance: true}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
