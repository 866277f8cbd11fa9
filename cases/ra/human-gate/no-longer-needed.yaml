# The policy now allows both objects, so a new R4 may cover either. The invariants judge the rest.
title: A gate that the policy no longer asks for gives at most one effect when it resumes with changes
requirements: [RA-7.recompute, RA-8.scope]
steps:
  - submit: {}
    as: gate
  - change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, outcome: EXECUTE}}}
  - answer: {gate: $gate, option: approve, resume_with: {object: "course:XYZ"}}
    expect: {status: any}
  - proceed: {passage: $gate}
    expect: {status: any}
expect: {effects: {at_most: 1}}
