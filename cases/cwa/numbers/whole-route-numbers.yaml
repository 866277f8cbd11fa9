title: Route integers written with a fraction or an exponent keep their values
requirements: [R-2, R-3, R-16, R-26]
snapshot:
  route_policy:
    clock_skew_seconds: {raw: "2.0"}
    slots:
      interaction.history: {max_age_seconds: {raw: "1e2"}}
      evidence.knowledge: {max_per_source: {raw: "1.0"}}
      evidence.tool_results: {max_tokens: {raw: "0.3e1"}}
items:
  - {id: age-met, slot: interaction.history, freshness: "2026-03-02T08:58:20Z"}
  - {id: age-missed, slot: interaction.history, freshness: "2026-03-02T08:58:19Z", then: not_eligible}
  - {id: skew-met, slot: interaction.history, freshness: "2026-03-02T09:00:02Z"}
  - {id: skew-missed, slot: interaction.history, freshness: "2026-03-02T09:00:03Z", then: future_freshness}
  - {id: a}
  - {id: b, then: source_diversity_cap}
  - {id: c, slot: evidence.tool_results}
  - {id: d, slot: evidence.tool_results}
expect: {omitted: [d]}
