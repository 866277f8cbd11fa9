title: A route may need a placed output contract and one item in each evidence slot
requirements: [R-4, R-12, R-17]
snapshot:
  route_policy:
    parser: true
    requires_evidence: true
    slots: {evidence.knowledge: {min_included: 1}, evidence.tool_results: {min_included: 1}}
items:
  - {id: format, slot: governance.output_contract}
  - {id: passage}
  - {id: result, slot: evidence.tool_results}
