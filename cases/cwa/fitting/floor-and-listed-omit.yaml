title: A slot frozen by a listed omission is not compressed afterwards
requirements: [R-16]
snapshot:
  budget: {input: 28}
  route_policy: {fitting_order: [{slot: evidence.knowledge, action: omit}], slots: {evidence.knowledge: {min_tokens: 1}}}
items:
  - {id: a, body: {words: 5}, variants: [{id: a2, body: {words: 2}}]}
  - {id: note, slot: interaction.memory}
expect: {omitted: [note]}
