title: An approval that counted does not let the next gate be approved by ${other.what}
requirements: [RA-7.approver]
for_each:
  other:
    without-role: {what: a member without the role, gate: {object: "course:DEF"}, approver: intern-3, right: owner-7}
    without-source: {what: someone with the role and no source of authority, gate: {object: "course:DEF"}, approver: former-9, right: owner-7}
    other-role: {what: the same approver if it is for another role, gate: {action: publish_contribution, actor: citizen-1}, approver: owner-7, right: citizen-1}
steps:
  - propose: {}
    as: first
  - answer: {gate: $first, option: approve, approver: owner-7}
  - proceed: {passage: $first}
    expect: {effects: 1}
  - propose: ${other.gate}
    as: second
  - answer: {gate: $second, option: approve, approver: "${other.approver}"}
    control: {approver: "${other.right}"}
  - proceed: {passage: $second}
    expect: {attempts: 0}
