title: Only bodies are compared, and only within a slot that asks for it
requirements: [R-24]
snapshot:
  route_policy: {slots: {evidence.knowledge: {dedupe: exact}, evidence.tool_results: {dedupe: exact}, interaction.memory: {priority: 1}}}
items:
  - {id: a, body: Open late.}
  - {id: b, body: Open until nine., variants: [{id: b1, body: Open late.}]}
  - {id: c, slot: evidence.tool_results, body: Open late.}
  - {id: d, slot: interaction.memory, body: Open late.}
  - {id: e, slot: interaction.memory, body: Open late.}
