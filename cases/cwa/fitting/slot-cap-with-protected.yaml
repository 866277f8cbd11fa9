title: Protected items count toward their slot's cap, and the others make room
requirements: [R-16]
snapshot:
  route_policy: {tier_upgrades: {evidence.knowledge: protected}, slots: {evidence.knowledge: {max_tokens: 3}}}
items:
  - {id: a, relevance: 0.1, variants: [{id: a1, body: {words: 1}}]}
  - {id: b, relevance: 0.9, body: {words: 1}, tier: compressible}
expect: {omitted: [b]}
