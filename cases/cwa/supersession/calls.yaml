title: A call is one producer's items with exactly the same source in a slot that asks for supersession
requirements: [R-15, R-25]
snapshot:
  route_policy: {producers: {catalogue: {slots: [evidence.knowledge, evidence.tool_results]}}, slots: {evidence.knowledge: {supersede: source}, evidence.tool_results: {supersede: source}, interaction.memory: {priority: 1}}}
items:
  - {id: old, then: {superseded_by: new}}
  - {id: new, freshness: "2026-03-02T08:30:00Z"}
  - {id: other-producer, from: archive}
  - {id: other-case, source: Shelf}
  - {id: other-spacing, source: "shelf "}
  - {id: other-slot, slot: evidence.tool_results, from: catalogue}
  - {id: note-old, slot: interaction.memory}
  - {id: note-new, slot: interaction.memory, freshness: "2026-03-02T08:30:00Z"}
  - {id: "\uFF41", source: desk, then: {superseded_by: desk}}
  - {id: "\U0001F4D5", source: desk, then: {superseded_by: desk}}
  - {id: desk, source: desk, freshness: "2026-03-02T08:10:00Z"}
