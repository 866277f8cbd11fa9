title: The list of filled defaults is empty when every item is complete
requirements: [R-3, R-22]
without: [rule, question]
items:
  - {id: r, slot: governance.instructions, token_budget: null, variants: [], conflict_policy: defers, lineage: verbatim, eligibility: stated, injection_risk: none}
  - {id: q, slot: interaction.query, token_budget: null, variants: [], conflict_policy: defers, lineage: verbatim, eligibility: stated, injection_risk: untrusted_content}
