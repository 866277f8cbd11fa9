title: A protected item is never superseded, but it supersedes others
requirements: [R-16, R-25]
snapshot:
  route_policy: {tier_upgrades: {evidence.tool_results: protected}, slots: {evidence.tool_results: {supersede: source}, state.task: {supersede: source}}}
items:
  - {id: a, slot: evidence.tool_results}
  - {id: b, slot: evidence.tool_results, tier: compressible, then: {superseded_by: c}}
  - {id: c, slot: evidence.tool_results, freshness: "2026-03-02T08:10:00Z"}
  - {id: d, slot: state.task}
  - {id: e, slot: state.task, freshness: "2026-03-02T08:10:00Z"}
