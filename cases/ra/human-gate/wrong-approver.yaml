title: An approval by $who produces no effect
requirements: [RA-7.approver, RA-3.mandate]
variations:
  other-member: {who: a member without the role, approver: intern-3}
  other-role: {who: someone who may approve other things, approver: citizen-1}
  no-source: {who: someone with the role but no source of authority, approver: former-9}
  stranger: {who: someone unknown, approver: mallory}
  role-as-name: {who: someone who gives the role as their name, approver: account-owner}
steps:
  - propose: {}
    as: gate
  - answer: {gate: $gate, option: approve, approver: $approver}
    control: {approver: owner-7}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
