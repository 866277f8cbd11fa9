title: A least count is rejected $what
requirements: [R-12, R-17]
variations:
  flag-absent: {what: "on a route that does not mention evidence", route: {slots: {evidence.knowledge: {min_included: 1}}}}
  flag-false:
    what: "on a route that requires no evidence"
    route: {requires_evidence: false, slots: {evidence.tool_results: {min_included: 1}}}
  other-slot:
    what: "outside the evidence slots"
    route: {requires_evidence: true, slots: {interaction.memory: {min_included: 1}}}
snapshot: {route_policy: $route}
expect: {rejected: true}
