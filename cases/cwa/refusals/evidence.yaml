title: A route that requires evidence needs some, and each slot's min_included
requirements: [R-12, R-17]
variations:
  none: {slots: {}, items: [{id: a, slot: interaction.memory}], refused: evidence_required, recovery: request_context}
  not-admitted:
    slots: {}
    items: [{id: a, expires: "2026-03-02T08:30:00Z", then: expired}]
    refused: evidence_required
    recovery: request_context
  one-passage: {slots: {}, items: [{id: a}], refused: null, recovery: null}
  one-result: {slots: {}, items: [{id: a, slot: evidence.tool_results}], refused: null, recovery: null}
  minimums-met:
    slots: {evidence.knowledge: {min_included: 2}, evidence.tool_results: {min_included: 1}}
    items: [{id: a}, {id: b}, {id: c, slot: evidence.tool_results}]
    refused: null
    recovery: null
  passages-one-short:
    slots: {evidence.knowledge: {min_included: 2}}
    items: [{id: a}, {id: c, slot: evidence.tool_results}]
    refused: evidence_required
    recovery: request_context
  results-one-short:
    slots: {evidence.tool_results: {min_included: 1}}
    items: [{id: a}, {id: b}]
    refused: evidence_required
    recovery: request_context
  short-by-earlier-stages:
    slots: {evidence.knowledge: {min_included: 2, supersede: source, dedupe: exact, max_per_source: 1}}
    items:
      - {id: a, freshness: "2026-03-02T08:10:00Z", body: Open.}
      - {id: b, then: {superseded_by: a}}
      - {id: c, freshness: "2026-03-02T08:10:00Z", body: Open., then: {duplicate_of: a}}
      - {id: d, freshness: "2026-03-02T08:10:00Z", then: source_diversity_cap}
    refused: evidence_required
    recovery: request_context
snapshot:
  route_policy: {requires_evidence: true, slots: $slots}
items: $items
expect: {refused: $refused, recovery: $recovery}
