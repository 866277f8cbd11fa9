title: An approval that is sent again brings no second effect, though its mandate has effects left
requirements: [RA-8.replay]
steps:
  - change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@1.5.0, max_side_effects: 3}}}
  - submit: {}
    as: gate
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {effects: 1}
  - answer: {gate: $gate, option: approve}
    expect: {status: any, effects: 0}
