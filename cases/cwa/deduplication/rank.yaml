title: The highest ranked of equal bodies stays, whichever producer sent it
requirements: [R-24]
variations:
  default-rank: {order: null, a: {duplicate_of: c}, b: {duplicate_of: c}, c: included}
  relevance-then-id: {order: [-relevance], a: {duplicate_of: b}, b: included, c: {duplicate_of: b}}
  newest-first: {order: [-freshness], a: included, b: {duplicate_of: a}, c: {duplicate_of: a}}
snapshot:
  route_policy: {slots: {evidence.knowledge: {dedupe: exact, order_by: $order}}}
items:
  - {id: c, relevance: 0.9, freshness: "2026-03-02T08:10:00Z", body: Open late., then: $c}
  - {id: a, relevance: 0.1, freshness: "2026-03-02T08:20:00Z", body: Open late., from: archive, then: $a}
  - {id: b, relevance: 0.9, body: Open late., source: desk, then: $b}
