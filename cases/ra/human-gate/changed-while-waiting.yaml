title: An approval produces no effect when, while the gate was open, $what
requirements: [RA-7.recompute, RA-14.policy-drift]
variations:
  now-refused: {what: the policy came to refuse it, change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, outcome: REFUSE}}}}
  now-abstains: {what: the policy came to abstain, change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, outcome: ABSTAIN}}}}
  rule-removed: {what: the rule was removed, change: {rules: {create_enrollment: null}}}
  limit-lowered: {what: the policy's limit was lowered, change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, max_cost: 500}}}}
  other-role: {what: the decision passed to another role, change: {rules: {create_enrollment: {policy: PAYMENT-APPROVAL@2.0.0, approver: citizen}}}}
  approver-demoted: {what: the approver lost the role, change: {principals: {owner-7: {roles: [member]}}}}
  actor-left: {what: the actor lost their source of authority, change: {principals: {user-42: {authority_source: null}}}}
  ceiling-lowered: {what: the actor's ceiling was lowered, change: {principals: {user-42: {ceiling: {max_cost: 500}}}}}
steps:
  - propose: {}
    as: gate
  - change: $change
    control: omit
  - answer: {gate: $gate, option: approve, approver: owner-7}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
