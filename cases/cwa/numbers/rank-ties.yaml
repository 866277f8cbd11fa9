title: Scores that round to one double tie in rank, so the id decides
requirements: [R-2, R-26]
snapshot: {route_policy: {slots: {evidence.knowledge: {max_per_source: 1}, evidence.tool_results: {max_per_source: 1}}}}
items:
  - {id: a, relevance: {raw: "18014398509481984"}}
  - {id: b, relevance: {raw: "18014398509481985"}, then: source_diversity_cap}
  - {id: c, slot: evidence.tool_results, relevance: {raw: "-0.0"}}
  - {id: d, slot: evidence.tool_results, relevance: 0, then: source_diversity_cap}
