title: Caps cut a slot below its floor, which then shields what is left
requirements: [R-16]
# The caps leave 15 + 5 + 6 = 26.
snapshot:
  budget: {input: 25}
  route_policy: {slots: {evidence.knowledge: {max_tokens: 2, min_tokens: 20}}}
items:
  - {id: a, relevance: 0.9, variants: [{id: a2, body: {words: 2}}, {id: a1, body: {words: 2}}], then: {variant: a2}}
  - {id: b, token_budget: 1}
  - {id: c, tier: droppable}
  - {id: d, relevance: 0.1}
  - {id: note, slot: interaction.memory}
expect: {omitted: [b, c, d, note]}
