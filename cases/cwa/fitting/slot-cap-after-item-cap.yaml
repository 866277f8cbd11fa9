title: A slot's size counts the variant that an item cap chose
requirements: [R-16, R-18]
snapshot:
  route_policy: {slots: {evidence.knowledge: {max_tokens: 7}}}
items:
  - {id: a, relevance: 0.9, body: {words: 9}, token_budget: 4, variants: [{id: a4, body: {words: 4}}, {id: a1, body: {words: 1}}], then: {variant: a4}}
  - {id: b, tier: droppable}
