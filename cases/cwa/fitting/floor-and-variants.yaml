title: A floor tests the variant that the step would choose, and no other
requirements: [R-16, R-18]
# 15 + 11 + 5 + 9 = 40. The passages hold 10 tokens, or 8 and 4 with a's variants.
variations:
  left-at-the-floor: {floor: 8, budget: 38, a: {variant: a6}, omitted: []}
  left-one-below: {floor: 9, budget: 38, a: included, omitted: [note]}
  longer-variant-is-not-tried: {floor: 5, budget: 37, a: included, omitted: [note]}
  shortest-at-the-floor: {floor: 4, budget: 34, a: {variant: a2}, omitted: []}
snapshot:
  budget: {input: $budget}
  route_policy: {slots: {evidence.knowledge: {min_tokens: $floor}}}
items:
  - {id: a, relevance: 0.1, body: {words: 8}, variants: [{id: a2, body: {words: 2}}, {id: a6, body: {words: 6}}], then: $a}
  - {id: b, body: {words: 2}, variants: [{id: b1, body: {words: 1}}]}
  - {id: note, slot: interaction.memory, body: {words: 6}}
expect: {omitted: $omitted}
