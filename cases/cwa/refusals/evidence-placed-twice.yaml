title: A passage placed twice counts once toward min_included
requirements: [R-12]
snapshot:
  route_policy: {requires_evidence: true, slots: {evidence.knowledge: {min_included: 2}}}
  profile:
    placement:
      - {slot: governance.instructions, wrap: "xml:rules"}
      - {slot: evidence.knowledge, wrap: "xml:passage"}
      - {slot: interaction.query, wrap: "xml:question"}
      - {slot: evidence.knowledge, wrap: "xml:again"}
items:
  - {id: a}
expect: {refused: evidence_required, recovery: request_context}
