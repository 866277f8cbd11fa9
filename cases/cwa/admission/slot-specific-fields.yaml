title: A field that one slot requires is not required by another, or by an unknown slot
requirements: [R-2, R-9, R-13]
items:
  - {id: passage-without-expiry}
  - {id: memory-without-score, slot: interaction.memory}
  - {id: result-without-either, slot: evidence.tool_results}
  - {id: misspelt-knowledge, slot: evidence.Knowledge, like: evidence.knowledge, without: [relevance], then: unknown_slot}
  - {id: listed-memory, slot: [interaction.memory], like: interaction.memory, without: [expires], then: unknown_slot}
  - {id: null-score, relevance: null, then: invalid_structure}
  - {id: null-expiry, slot: interaction.memory, expires: null, then: invalid_structure}
  - {id: as-of, as_of: "2026-03-02T09:00:00Z", without: [freshness], then: "missing_field:freshness"}
