title: A mandate that a human approved produces no effect after its lifetime
requirements: [RA-8.expiry, RA-8.bounded]
steps:
  - propose: {action: confirm_seat}
    as: mandate
  - answer: {gate: $mandate, option: approve}
  - wait: {past_expiry_of: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
