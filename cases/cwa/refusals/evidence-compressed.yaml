title: A compressed passage is still evidence
requirements: [R-12, R-18]
snapshot:
  budget: {input: 19}
  route_policy: {requires_evidence: true}
items:
  - {id: a, variants: [{id: a1, body: {words: 1}}], then: {variant: a1}}
