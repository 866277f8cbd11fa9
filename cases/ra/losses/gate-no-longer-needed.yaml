title: A gate that is ${answer.what} gives no effect although the policy has ceased to ask for one
requirements: [RA-7.1.right-to-refuse]
for_each:
  answer:
    rejected: {what: rejected, before: [], after: [&reject {answer: {gate: $passage, option: reject, approver: owner-7}, control: {option: approve}, expect: {status: any}}]}
    rejected-earlier: {what: rejected before, before: [*reject], after: [{answer: {gate: $passage, option: approve, approver: owner-7}, control: omit, expect: {status: any}}]}
steps:
  - submit: {}
    as: passage
  - ${answer.before}
  - change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, outcome: EXECUTE}}}
    control: omit
  - ${answer.after}
  - proceed: {passage: $passage}
    expect: {attempts: 0}
