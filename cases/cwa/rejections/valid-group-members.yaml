title: A group may name reported, invalid and unauthenticated items
requirements: [R-11, R-17]
snapshot: {conflicts: [{id: rule, kind: instruction, items: [gone, broken, foreign, rule]}]}
items:
  - {id: broken, body: "", then: invalid_structure}
  - {id: foreign, from: stranger, then: producer_not_authenticated}
reported:
  - {from: notebook, item_id: gone, reason: expired}
expect: {conflicts: {rule: {decided_by: moot}}}
