title: A floor counts protected items, and compressed ones at their variant's size
requirements: [R-16, R-18]
# The cap and the variant leave 15 + 5 + 5 + 4 + 6 = 35. Without c, the passages hold 2 + 2 tokens.
variations:
  left-at-the-floor: {floor: 4, c: included, omitted: [c]}
  left-one-below: {floor: 5, c: {variant: c1}, omitted: [note]}
snapshot:
  budget: {input: 34}
  route_policy: {tier_upgrades: {evidence.knowledge: protected}, slots: {evidence.knowledge: {min_tokens: $floor}}}
items:
  - {id: a, body: {words: 2}}
  - {id: b, relevance: 0.9, body: {words: 6}, tier: compressible, token_budget: 2, variants: [{id: b2, body: {words: 2}}], then: {variant: b2}}
  - {id: c, relevance: 0.1, body: {words: 6}, tier: compressible, variants: [{id: c1, body: {words: 1}}], then: $c}
  - {id: note, slot: interaction.memory}
expect: {omitted: $omitted}
