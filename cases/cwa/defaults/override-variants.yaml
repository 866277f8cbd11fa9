title: Filled variants are checked and used as stated ones are
requirements: [R-3, R-16, R-18]
snapshot:
  route_policy:
    default_overrides: {evidence.knowledge: {variants: [{id: stub, body: "See desk.", method: template, lineage: generated}]}}
items:
  - {id: capped, token_budget: 2, then: {variant: stub}}
  - {id: stub, then: duplicate_variant_id}
  - {id: stated-none, token_budget: 2, variants: []}
expect: {omitted: [stated-none]}
