title: A deferring peer is excluded only if no deferring peer is protected
requirements: [R-11, R-16]
variations:
  protected-winner:
    upgrades: {}
    items:
      - {id: a, slot: governance.examples, then: conflict_deferred}
      - {id: b, slot: governance.examples, then: conflict_deferred}
    record: {decided_by: policy, winner: rule}
  one-protected-loser:
    upgrades: {}
    items:
      - {id: a, slot: governance.examples}
      - {id: b, slot: governance.output_contract, conflict_policy: defers}
    record: {decided_by: escalated, resolution: surfaced}
  protected-by-the-route:
    upgrades: {governance.examples: protected}
    items: [{id: a, slot: governance.examples}, {id: b, slot: governance.examples, tier: droppable}]
    record: {decided_by: escalated, resolution: surfaced}
  lowered-by-the-item:
    upgrades: {governance.examples: protected}
    items:
      - {id: a, slot: governance.examples, tier: compressible, then: conflict_deferred}
      - {id: b, slot: governance.examples, tier: droppable, then: conflict_deferred}
    record: {decided_by: policy, winner: rule}
snapshot:
  route_policy: {on_unresolved_instruction: surface, tier_upgrades: $upgrades}
  conflicts: [{id: g, kind: instruction, items: [rule, a, b]}]
items: $items
expect: {conflicts: {g: $record}}
