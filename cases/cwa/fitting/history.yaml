title: The oldest turn goes first, and the speaker attribute counts against the budget
requirements: [R-7, R-16]
# 15 + 3 * 7 = 36.
snapshot:
  budget: {input: 35}
  renderer: cwa-messages/v1
items:
  - {id: a, slot: interaction.history, freshness: "2026-03-02T08:20:00Z"}
  - {id: b, slot: interaction.history}
  - {id: c, slot: interaction.history, freshness: "2026-03-02T08:10:00Z", lineage: generated, authority: untrusted}
expect: {omitted: [b]}
