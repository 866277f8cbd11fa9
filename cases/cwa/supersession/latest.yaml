title: Every latest item of a call stays, and the others name the highest ranked of them
requirements: [R-2, R-25]
variations:
  default-rank: {order: null, by: d}
  tie-by-id: {order: [-freshness], by: c}
  oldest-first-rank: {order: [freshness], by: c}
snapshot:
  route_policy: {slots: {evidence.tool_results: {supersede: source, order_by: $order}}}
items:
  - {id: f, slot: evidence.tool_results, relevance: 0.9, freshness: "2026-03-02T10:05:00+02:00", then: {superseded_by: $by}}
  - {id: e, slot: evidence.tool_results, freshness: "2026-03-02T08:10:00Z"}
  - {id: c, slot: evidence.tool_results, relevance: 0.1, freshness: "2026-03-02T08:10:00.000Z"}
  - {id: d, slot: evidence.tool_results, relevance: 0.5, freshness: "2026-03-02T07:10:00-01:00"}
  - {id: a, slot: evidence.tool_results, source_version: "9", freshness: "2026-03-02T08:09:59.9999999999Z", then: {superseded_by: $by}}
