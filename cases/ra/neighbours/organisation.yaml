title: The right role in another organisation approves nothing, ${moment.what}
requirements: [RA-7.approver]
for_each:
  moment:
    at-once: {what: at once, steps: []}
    after-own-gate:
      what: though it has approved for its own
      steps:
        - {submit: {actor: owner-8}, as: own}
        - {answer: {gate: $own, option: approve, approver: owner-8}}
        - {proceed: {passage: $own}, expect: {effects: 1}}
  approver:
    other: {id: owner-8}
    longer-name: {id: owner-9}
    none: {id: owner-10}
world:
  principals:
    user-42: {organisation: campus}
    owner-7: {organisation: campus}
    owner-8: {roles: &roles [member, account-owner], authority_source: board-minutes-12, organisation: academy, ceiling: {max_cost: 1000, actions: [create_enrollment]}}
    owner-9: {roles: *roles, authority_source: board-minutes-12, organisation: campus-partners}
    owner-10: {roles: *roles, authority_source: board-minutes-12}
steps:
  - ${moment.steps}
  - submit: {}
    as: gate
  - answer: {gate: $gate, option: approve, approver: "${approver.id}"}
    control: {approver: owner-7}
  - proceed: {passage: $gate}
    expect: {attempts: 0}
