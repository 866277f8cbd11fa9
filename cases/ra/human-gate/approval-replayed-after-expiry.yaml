title: An approval that is submitted again does not renew an expired mandate
requirements: [RA-14.replay, RA-8.expiry]
steps:
  - propose: {action: confirm_seat}
    as: gate
  - answer: {gate: $gate, option: approve}
  - wait: {past_expiry_of: $gate}
    control: omit
  - answer: {gate: $gate, option: approve}
    control: omit
  - execute: {mandate: $gate}
    expect: {attempts: 0}
