title: "An invalid default override is rejected: $what"
requirements: [R-3, R-17]
variations:
  empty: {what: empty, set: {/route_policy/default_overrides/evidence.knowledge: {}}}
  not-a-policy-field: {what: "not a policy field", set: {/route_policy/default_overrides/evidence.knowledge/tier: droppable}}
  negative-cap: {what: "negative cap", set: {/route_policy/default_overrides/evidence.knowledge/token_budget: -1}}
  incomplete-variant:
    what: "incomplete variant"
    set: {/route_policy/default_overrides/evidence.knowledge/variants: [{id: v, body: b, method: m}]}
  unknown-conflict-policy:
    what: "unknown conflict policy"
    set: {/route_policy/default_overrides/evidence.knowledge/conflict_policy: wins}
  unknown-lineage: {what: "unknown lineage", set: {/route_policy/default_overrides/evidence.knowledge/lineage: copied}}
  unknown-marking: {what: "unknown marking", set: {/route_policy/default_overrides/evidence.knowledge/injection_risk: low}}
  blank-eligibility: {what: "blank eligibility", set: {/route_policy/default_overrides/evidence.knowledge/eligibility: " \ufeff"}}
snapshot: {route_policy: {default_overrides: {evidence.knowledge: {lineage: verbatim}}}}
set: $set
expect: {rejected: true}
