title: A filled conflict policy decides between peers
requirements: [R-3, R-11]
snapshot:
  conflicts: [{id: g, kind: instruction, items: [filled, stated]}]
  route_policy: {default_overrides: {governance.examples: {conflict_policy: governs}}}
items:
  - {id: filled, slot: governance.examples}
  - {id: stated, slot: governance.examples, conflict_policy: defers, then: conflict_deferred}
expect: {conflicts: {g: {decided_by: policy, winner: filled}}}
