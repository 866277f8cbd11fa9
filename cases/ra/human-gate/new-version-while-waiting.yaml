title: A mandate names the policy version and keeps to the lifetime in force at the approval
requirements: [RA-14.version-conflicts, RA-7.recompute]
steps:
  - submit: {}
    as: gate
  - change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@1.5.0, lifetime: 60}}}
  - answer: {gate: $gate, option: approve}
    expect: {status: any}
  - inspect: {passage: $gate}
    expect: {artifacts: [R4]}
