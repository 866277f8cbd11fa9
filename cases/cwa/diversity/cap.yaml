title: A source keeps its highest ranked items up to the cap
requirements: [R-26]
variations:
  at-the-cap: {cap: 3, order: null, a: included, b: included, c: included}
  one-over: {cap: 2, order: null, a: source_diversity_cap, b: included, c: included}
  newer-breaks-the-tie: {cap: 1, order: null, a: source_diversity_cap, b: source_diversity_cap, c: included}
  id-breaks-the-tie: {cap: 1, order: [-relevance], a: source_diversity_cap, b: included, c: source_diversity_cap}
  newest-first: {cap: 2, order: [-freshness], a: included, b: source_diversity_cap, c: included}
snapshot:
  route_policy: {slots: {evidence.knowledge: {max_per_source: $cap, order_by: $order}}}
items:
  - {id: c, relevance: 0.9, freshness: "2026-03-02T08:10:00Z", then: $c}
  - {id: a, relevance: 0.1, freshness: "2026-03-02T08:20:00Z", then: $a}
  - {id: b, relevance: 0.9, then: $b}
