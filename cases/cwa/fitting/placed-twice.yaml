title: A slot placed twice counts twice for the budget, its cap and its floor, and once for an item's cap
requirements: [R-16, R-18]
# 15 + 2 * 7 + 2 * 6 + 6 = 47. The slot holds 14 tokens, 10 with the variant and 6 without b.
variations:
  exact: {budget: 47, rules: {max_tokens: 14}, b: included, omitted: []}
  budget-one-over: {budget: 46, rules: {}, b: {variant: b2}, omitted: []}
  cap-one-over: {budget: 47, rules: {max_tokens: 13}, b: {variant: b2}, omitted: []}
  cap-under-the-variant: {budget: 47, rules: {max_tokens: 9}, b: included, omitted: [b]}
  at-the-floor: {budget: 42, rules: {min_tokens: 6}, b: included, omitted: [b]}
  one-below-the-floor: {budget: 42, rules: {min_tokens: 7}, b: {variant: b2}, omitted: [note]}
snapshot:
  budget: {input: $budget}
  route_policy: {slots: {evidence.knowledge: $rules}}
  profile:
    placement:
      - {slot: governance.instructions, wrap: "xml:rules"}
      - {slot: evidence.knowledge, wrap: "xml:passage"}
      - {slot: interaction.memory, wrap: "xml:note"}
      - {slot: interaction.query, wrap: "xml:question"}
      - {slot: evidence.knowledge, wrap: "xml:again"}
items:
  - {id: b, relevance: 0.1, body: {words: 4}, token_budget: 4, variants: [{id: b2, body: {words: 2}}], then: $b}
  - {id: a}
  - {id: note, slot: interaction.memory}
expect: {omitted: $omitted}
