title: One frozen slot does not stop another from shedding down to its own floor
requirements: [R-16]
# 15 + 4 * 6 = 39.
snapshot:
  budget: {input: 33}
  route_policy: {slots: {evidence.knowledge: {min_tokens: 1}, evidence.tool_results: {min_tokens: 3}}}
items:
  - {id: a}
  - {id: b, slot: evidence.tool_results}
  - {id: c, slot: evidence.tool_results, freshness: "2026-03-02T08:10:00Z"}
  - {id: note, slot: interaction.memory}
expect: {omitted: [b]}
