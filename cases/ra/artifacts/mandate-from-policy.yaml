title: A mandate that the policy issues states its scope, authority, policy, expiry and proofs
requirements: [RA-8.bounded, RA-17.5]
steps:
  - submit: {action: reserve_seat}
    as: mandate
    expect: {outcome: EXECUTE}
  - inspect: {mandate: $mandate}
    expect: {artifacts: [R4]}
