title: Placements render in the profile's order, and their items by id in UTF-16 order
requirements: [R-20, R-21]
snapshot:
  profile:
    placement:
      - {slot: interaction.query, wrap: "xml:_q"}
      - {slot: evidence.knowledge, wrap: "xml:Pass.age-2"}
      - {slot: state.user, wrap: "xml:unused"}
      - {slot: governance.instructions, wrap: "xml:r"}
      - {slot: evidence.knowledge, wrap: "xml:r"}
items:
  - {id: "\uFF41", relevance: 0.9}
  - {id: a9, freshness: "2026-03-02T08:10:00Z"}
  - {id: "\U0001F4D5", relevance: 0.1}
  - {id: a, freshness: "2026-03-02T08:20:00Z"}
  - {id: a10, relevance: 0.8}
  - {id: B, from: archive}
  - {id: another, slot: interaction.query, freshness: "2026-03-02T08:30:00Z"}
