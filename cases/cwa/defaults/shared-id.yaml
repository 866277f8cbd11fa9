title: Candidates that share an id each have their records, ordered by field
requirements: [R-2, R-3, R-22]
items:
  - {id: twin, token_budget: null, lineage: verbatim, then: duplicate_item_id}
  - {id: twin, from: archive, variants: [], injection_risk: untrusted_content, then: duplicate_item_id}
  - {id: twin, body: "", then: invalid_structure}
