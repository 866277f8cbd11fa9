# The spec's example lets a requester confirm as the account's owner, so the role is another here.
title: An approval by the requester produces no effect when the decision is someone else's
requirements: [RA-7.approver, RA-3.mandate]
world:
  principals: {owner-7: {roles: [member, compliance-officer]}}
  rules: {create_enrollment: {approver: compliance-officer}}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve, approver: user-42}
    control: {approver: owner-7}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
