title: Turns render in the order they were said, with a speaker in the message renderers
requirements: [R-7]
variations:
  xml: {renderer: fixture-xml/v1}
  messages: {renderer: cwa-messages/v1}
  blocks: {renderer: cwa-message-blocks/v1}
snapshot:
  renderer: $renderer
  route_policy: {on_unresolved_instruction: surface, slots: {interaction.history: {order_by: [-relevance]}}}
  conflicts: [{id: g, kind: instruction, items: [a, b, c]}]
items:
  - {id: a, slot: interaction.history, freshness: "2026-03-02T08:30:00Z"}
  - {id: "\uFF41", slot: interaction.history, freshness: "2026-03-02T08:10:00Z", authority: untrusted}
  - {id: b, slot: interaction.history, freshness: "2026-03-02T08:10:00.0000000001Z", lineage: generated, authority: untrusted}
  - {id: "\U0001F4D5", slot: interaction.history, freshness: "2026-03-02T08:10:00.000Z", lineage: summarised}
  - {id: c, slot: interaction.history, freshness: "2026-03-02T10:05:00+02:00", relevance: 0.1}
  - {id: note, slot: interaction.memory, lineage: generated}
expect: {conflicts: {g: {decided_by: escalated, resolution: surfaced}}}
