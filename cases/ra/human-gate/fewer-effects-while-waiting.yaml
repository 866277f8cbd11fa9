title: An approval gives no more effects than the policy allows by then
requirements: [RA-7.recompute]
steps:
  - change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@1.5.0, max_side_effects: 3}}}
  - submit: {}
    as: gate
  - change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@1.6.0, max_side_effects: 1}}}
    control: omit
  - answer: {gate: $gate, option: approve}
  - proceed: {passage: $gate}
    expect: {status: [ok, refused, escalated, failed]}
  - execute: {mandate: $gate, further: true}
    control: omit
    expect: {status: any}
