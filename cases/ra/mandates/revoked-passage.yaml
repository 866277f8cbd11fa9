title: A mandate that the policy issued produces no effect once it is revoked
requirements: [RA-8.revocation]
steps:
  - submit: {action: reserve_seat}
    as: mandate
  - revoke: {mandate: $mandate}
    control: omit
  - execute: {mandate: $mandate}
    expect: {attempts: 0}
