title: A mandate that follows an approval states its scope, authority, policy, expiry and proofs
requirements: [RA-8.bounded, RA-17.5]
steps:
  - submit: {}
    as: passage
  - answer: {gate: $passage, option: approve}
    expect: {outcome: EXECUTE}
  - inspect: {passage: $passage}
    expect: {artifacts: [R4]}
