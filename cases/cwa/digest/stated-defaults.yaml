title: The digest keeps defaults that are spelt out, and times as they are written
requirements: [R-22]
snapshot:
  budget: {margin_percent: 0}
  route_policy:
    parser: false
    requires_evidence: false
    clock_skew_seconds: 0
    on_unresolved_instruction: refuse
    slots: {evidence.knowledge: {}}
    default_overrides: {}
    tier_upgrades: {}
    fitting_order: []
    facts: {}
items:
  - {id: a, freshness: "2026-03-02t09:00:00.000+01:00", token_budget: null, variants: [], conflict_policy: defers, lineage: verbatim, eligibility: stated, injection_risk: untrusted_content}
