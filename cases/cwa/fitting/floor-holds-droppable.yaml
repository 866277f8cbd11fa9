title: A slot frozen over a droppable item keeps it and its variants unused while other slots shed
requirements: [R-16]
# 15 + 8 + 4 + 6 + 6 + 6 = 45. Without d the passages would hold 4.
snapshot:
  budget: {input: 38}
  route_policy: {slots: {evidence.knowledge: {min_tokens: 5}}}
items:
  - {id: d, relevance: 0.1, body: {words: 5}, tier: droppable}
  - {id: e, body: {words: 1}, tier: droppable}
  - {id: a, variants: [{id: a2, body: {words: 2}}]}
  - {id: reader, slot: state.user}
  - {id: note, slot: interaction.memory, variants: [{id: note1, body: {words: 1}}], then: {variant: note1}}
expect: {omitted: [reader]}
