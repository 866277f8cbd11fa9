title: Item caps go in shedding order whatever the tier, then slot caps, then the budget
requirements: [R-16, R-21]
snapshot:
  budget: {input: 21}
  route_policy: {slots: {interaction.memory: {priority: -1, max_tokens: 0}, evidence.knowledge: {max_tokens: 3}, interaction.history: {max_tokens: 2}}}
items:
  - {id: a, slot: governance.examples}
  - {id: b, slot: state.user, token_budget: 2}
  - {id: c, relevance: 0.9, token_budget: 2, tier: droppable}
  - {id: d, relevance: 0.1, token_budget: 2}
  - {id: e, slot: interaction.memory, token_budget: 2}
  - {id: f, slot: interaction.memory}
  - {id: g, relevance: 0.2}
  - {id: h}
  - {id: i, slot: interaction.history}
expect: {omitted: [e, d, c, b, f, g, i, a]}
