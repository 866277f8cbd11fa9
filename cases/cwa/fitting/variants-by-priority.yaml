title: The slot with the lowest priority is compressed first
requirements: [R-16, R-18]
snapshot:
  budget: {input: 30}
  route_policy: {slots: {evidence.knowledge: {priority: 1}}}
items:
  - {id: a, body: {words: 5}, variants: [{id: a2, body: {words: 2}}]}
  - {id: m, slot: interaction.memory, body: {words: 5}, variants: [{id: m2, body: {words: 2}}], then: {variant: m2}}
