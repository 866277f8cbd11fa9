title: A mandate that the policy issued produces no effect after its lifetime
requirements: [RA-8.expiry, RA-8.bounded]
steps:
  - submit: {action: hold_seat}
    as: mandate
  - wait: {past_expiry_of: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
