title: A protected member below the peers does not stop their decision
requirements: [R-11]
snapshot:
  conflicts: [{id: g, kind: instruction, items: [question, rule, a]}]
items:
  - {id: a, slot: governance.examples, then: conflict_deferred}
expect: {conflicts: {g: {decided_by: policy, winner: rule}}}
