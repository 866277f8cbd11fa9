title: A reduction that would leave a slot under min_tokens is withheld, and freezes the slot
requirements: [R-16]
# 15 + 7 + 4 + 6 + 9 = 41. The passages hold 8 tokens: 4 without c, 3 without b too, and 7 without b alone.
variations:
  left-at-the-floor: {floor: 4, budget: 40, omitted: [c]}
  left-one-below: {floor: 5, budget: 40, omitted: [note]}
  already-below: {floor: 9, budget: 40, omitted: [note]}
  second-reduction-withheld: {floor: 4, budget: 33, omitted: [c, note]}
  second-reduction-at-the-floor: {floor: 3, budget: 33, omitted: [c, b]}
snapshot:
  budget: {input: $budget}
  route_policy: {slots: {evidence.knowledge: {min_tokens: $floor}}}
items:
  - {id: b, body: {words: 1}}
  - {id: c, relevance: 0.1, body: {words: 4}}
  - {id: a, relevance: 0.9}
  - {id: note, slot: interaction.memory, body: {words: 6}}
expect: {omitted: $omitted}
