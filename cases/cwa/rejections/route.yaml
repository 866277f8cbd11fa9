title: "An invalid route policy is rejected: $what"
requirements: [R-17]
variations:
  no-route: {what: "no route", set: {}, remove: [/route_policy/route]}
  no-version: {what: "no version", set: {}, remove: [/route_policy/version]}
  no-producers: {what: "no producers", set: {}, remove: [/route_policy/producers]}
  unknown-field: {what: "unknown field", set: {/route_policy/extra: 1}, remove: []}
  negative-skew: {what: "negative skew", set: {/route_policy/clock_skew_seconds: -1}, remove: []}
  fractional-skew: {what: "fractional skew", set: {/route_policy/clock_skew_seconds: 0.5}, remove: []}
  text-parser: {what: "text parser", set: {/route_policy/parser: "false"}, remove: []}
  numeric-requires-evidence: {what: "numeric requires evidence", set: {/route_policy/requires_evidence: 0}, remove: []}
  unknown-unresolved-action:
    what: "unknown unresolved action"
    set: {/route_policy/on_unresolved_instruction: ignore}
    remove: []
  rules-for-unknown-slot: {what: "rules for unknown slot", set: {/route_policy/slots: {attic: {}}}, remove: []}
  override-for-unknown-slot:
    what: "override for unknown slot"
    set: {/route_policy/default_overrides: {attic: {lineage: verbatim}}}
    remove: []
  upgrade-for-unknown-slot: {what: "upgrade for unknown slot", set: {/route_policy/tier_upgrades: {attic: protected}}, remove: []}
  upgrade-to-droppable: {what: "upgrade to droppable", set: {/route_policy/tier_upgrades: {state.user: droppable}}, remove: []}
set: $set
remove: $remove
expect: {rejected: true}
