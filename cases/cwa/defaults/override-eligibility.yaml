title: An override fills only its own slot, yields to the item, and is traced as filled
requirements: [R-3, R-22]
snapshot:
  route_policy: {default_overrides: {evidence.knowledge: {eligibility: "open shelves"}, interaction.memory: {lineage: redacted}}}
items:
  - {id: filled}
  - {id: stated, eligibility: "false"}
  - {id: other-slot, slot: evidence.tool_results}
  - {id: other-field, slot: interaction.memory}
