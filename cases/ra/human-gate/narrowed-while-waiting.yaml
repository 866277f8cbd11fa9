title: An approval keeps to the admissible space as it is at the approval, not as it was
requirements: [RA-7.recompute, RA-9.admissible, RA-14.policy-drift]
steps:
  - submit: {resource: campus-eu, incidental: [resource]}
    as: gate
  - change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, admissibility: {jurisdictions: [FR]}}}}
    control: omit
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {status: [ok, refused, escalated]}
