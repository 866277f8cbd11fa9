title: A floor and a least count written as doubles keep their values
requirements: [R-2, R-12, R-16]
# The floor moves the omission to the result, which leaves its slot one short.
snapshot:
  budget: {input: 27}
  route_policy:
    requires_evidence: true
    slots: {evidence.knowledge: {min_tokens: {raw: "3.0"}}, evidence.tool_results: {min_included: {raw: "1e0"}}}
items:
  - {id: passage}
  - {id: result, slot: evidence.tool_results}
  - {id: note, slot: interaction.memory}
expect: {omitted: [result], refused: evidence_required, recovery: precompute_summary}
