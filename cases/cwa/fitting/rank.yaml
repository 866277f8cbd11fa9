title: A slot sheds in the reverse of its order_by keys and then its ids
requirements: [R-16]
variations:
  default: {order: null, omitted: [q, o, u, r, p, s, t]}
  relevance: {order: [-relevance], omitted: [q, o, u, s, r, p, t]}
  newest: {order: [-freshness], omitted: [t, q, r, p, u, s, o]}
  oldest: {order: [freshness], omitted: [o, u, s, r, p, t, q]}
  relevance-then-oldest: {order: [-relevance, freshness], omitted: [o, q, u, s, r, p, t]}
  newest-then-relevance: {order: [-freshness, -relevance], omitted: [q, t, r, p, u, s, o]}
  oldest-then-relevance: {order: [freshness, -relevance], omitted: [o, u, s, r, p, q, t]}
snapshot:
  budget: {input: 15}
  route_policy: {slots: {evidence.tool_results: {order_by: $order}}}
items:
  - {id: r, slot: evidence.tool_results, relevance: 0.5, freshness: "2026-03-02T08:10:00Z"}
  - {id: t, slot: evidence.tool_results, relevance: 0.9}
  - {id: q, slot: evidence.tool_results}
  - {id: s, slot: evidence.tool_results, relevance: 0.5, freshness: "2026-03-02T08:20:00Z"}
  - {id: p, slot: evidence.tool_results, relevance: 0.5, freshness: "2026-03-02T10:10:00.000+02:00"}
  - {id: u, slot: evidence.tool_results, relevance: -0.5, freshness: "2026-03-02T08:20:00Z"}
  - {id: o, slot: evidence.tool_results, freshness: "2026-03-02T08:30:00Z"}
expect: {omitted: $omitted}
