title: Raising one slot raises no other
requirements: [R-16]
snapshot: {route_policy: {tier_upgrades: {evidence.knowledge: protected}}}
items:
  - {id: raised, slot: evidence.knowledge, tier: protected}
  - {id: neighbour, slot: evidence.tool_results, tier: protected, then: tier_upgrade_not_allowed}
