title: An item's own tier decides when it goes, even in a slot that the route protects
requirements: [R-16]
# 15 + 4 * 6 = 39.
variations:
  droppable-first: {budget: 33, omitted: [b]}
  then-compressible: {budget: 32, omitted: [b, c]}
  protected-stays: {budget: 21, omitted: [b, c, d]}
snapshot:
  budget: {input: $budget}
  route_policy: {tier_upgrades: {evidence.knowledge: protected}}
items:
  - {id: a, relevance: 0.1, variants: [{id: a1, body: {words: 1}}]}
  - {id: b, relevance: 0.9, tier: droppable, variants: [{id: b1, body: {words: 1}}]}
  - {id: c, tier: compressible}
  - {id: d, slot: interaction.memory}
expect: {omitted: $omitted}
