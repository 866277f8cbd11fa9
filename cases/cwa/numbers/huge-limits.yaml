title: Limits of $limit do not overflow
requirements: [R-2, R-3, R-16]
variations:
  "2-to-the-63": {limit: "9223372036854775808"}
  beyond-128-bits: {limit: "1e40"}
snapshot:
  budget: {input: {raw: $limit}, margin_percent: 100}
  route_policy:
    clock_skew_seconds: {raw: $limit}
    slots: {evidence.knowledge: {max_age_seconds: {raw: $limit}, max_tokens: {raw: $limit}, max_per_source: {raw: $limit}}}
items:
  - {id: oldest, freshness: "0000-01-01T00:00:00Z"}
  - {id: newest, freshness: "9999-12-31T23:59:59Z"}
