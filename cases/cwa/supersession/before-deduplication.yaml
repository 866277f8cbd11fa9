title: A superseded item is not the original of a duplicate
requirements: [R-24, R-25]
snapshot:
  route_policy: {slots: {evidence.knowledge: {supersede: source, dedupe: exact}}}
items:
  - {id: a, relevance: 0.9, body: Open late., then: {superseded_by: c}}
  - {id: b, source: desk, body: Open late.}
  - {id: c, freshness: "2026-03-02T08:10:00Z", body: Closed.}
