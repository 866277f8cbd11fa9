title: Each producer's exact source is capped on its own in each slot that has a cap
requirements: [R-15, R-26]
snapshot:
  route_policy: {producers: {catalogue: {slots: [evidence.knowledge, evidence.tool_results]}}, slots: {evidence.knowledge: {max_per_source: 1}, evidence.tool_results: {max_per_source: 1}, interaction.memory: {priority: 1}}}
items:
  - {id: "\uFF41", then: source_diversity_cap}
  - {id: "\U0001F4D5", relevance: 0.1, then: source_diversity_cap}
  - {id: kept, relevance: 0.9}
  - {id: other-producer, from: archive}
  - {id: other-case, source: Shelf}
  - {id: unscored, slot: evidence.tool_results, from: catalogue, freshness: "2026-03-02T08:30:00Z", then: source_diversity_cap}
  - {id: zero-score, slot: evidence.tool_results, from: catalogue, relevance: 0}
  - {id: note-1, slot: interaction.memory}
  - {id: note-2, slot: interaction.memory}
