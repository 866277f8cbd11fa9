title: The kept item does not gain its duplicate's variants
requirements: [R-18, R-24]
snapshot:
  budget: {input: 20}
  route_policy: {slots: {evidence.knowledge: {dedupe: exact}}}
items:
  - {id: a, body: We open at nine., variants: [{id: a1, body: {words: 1}}], then: {duplicate_of: b}}
  - {id: b, relevance: 0.9, body: We open at nine.}
expect: {omitted: [b]}
