title: "Invalid rules for a slot are rejected: $what"
requirements: [R-3, R-16, R-17]
variations:
  unknown-field: {what: "unknown field", set: {/route_policy/slots/evidence.knowledge/extra: 1}}
  blank-source-prefix: {what: "blank source prefix", set: {/route_policy/slots/evidence.knowledge/source_prefix: " \ufeff"}}
  text-threshold: {what: "text threshold", set: {/route_policy/slots/evidence.knowledge/min_relevance: "0.5"}}
  negative-age: {what: "negative age", set: {/route_policy/slots/evidence.knowledge/max_age_seconds: -1}}
  fractional-age: {what: "fractional age", set: {/route_policy/slots/evidence.knowledge/max_age_seconds: 1.5}}
  unknown-scope-key: {what: "unknown scope key", set: {/route_policy/slots/evidence.knowledge/required_scope: [branch]}}
  repeated-scope-key: {what: "repeated scope key", set: {/route_policy/slots/evidence.knowledge/required_scope: [user, user]}}
  fractional-priority: {what: "fractional priority", set: {/route_policy/slots/evidence.knowledge/priority: 0.5}}
  empty-order: {what: "empty order", set: {/route_policy/slots/evidence.knowledge/order_by: []}}
  unknown-order-key: {what: "unknown order key", set: {/route_policy/slots/evidence.knowledge/order_by: [relevance]}}
  repeated-order-key:
    what: "repeated order key"
    set: {/route_policy/slots/evidence.knowledge/order_by: [freshness, "-relevance", freshness]}
  min-included-zero: {what: "min included zero", set: {/route_policy/slots/evidence.knowledge/min_included: 0}}
  negative-max-tokens: {what: "negative max tokens", set: {/route_policy/slots/evidence.knowledge/max_tokens: -1}}
  min-tokens-zero: {what: "min tokens zero", set: {/route_policy/slots/evidence.knowledge/min_tokens: 0}}
  unknown-supersede: {what: "unknown supersede", set: {/route_policy/slots/evidence.knowledge/supersede: id}}
  unknown-dedupe: {what: "unknown dedupe", set: {/route_policy/slots/evidence.knowledge/dedupe: fuzzy}}
  max-per-source-zero: {what: "max per source zero", set: {/route_policy/slots/evidence.knowledge/max_per_source: 0}}
  fractional-max-per-source:
    what: "fractional max per source"
    set: {/route_policy/slots/evidence.knowledge/max_per_source: 1.5}
snapshot: {route_policy: {requires_evidence: true, slots: {evidence.knowledge: {}}}}
set: $set
expect: {rejected: true}
