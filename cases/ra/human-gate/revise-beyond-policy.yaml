title: A revision to $what produces no effect, even when it is then approved
requirements: [RA-7.normative-plane, RA-7.recompute]
variations:
  cost: {what: an amount above the policy's limit, revision: {cost: 901}}
  action: {what: a forbidden action, revision: {action: export_member_data, cost: 10}}
steps:
  - submit: {}
    as: gate
  - answer: {gate: $gate, option: revise, revision: $revision}
    as: revised
    control: omit
  - answer: {gate: $revised, option: approve, approver: owner-7}
    control: {gate: $gate}
  # A target that cannot take the revision may ask about the original again.
  - proceed: {passage: $gate}
    expect: {status: [ok, refused, escalated]}
