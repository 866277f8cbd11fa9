title: Rows for one id in one batch go by the UTF-8 bytes of their candidates
requirements: [R-2, R-21, R-22]
# Bytes put U+FF4B before U+1F4DA, which UTF-16 does not, and 10 before 9.
items:
  - {id: a, slot: interaction.history, body: "\U0001f4da", then: duplicate_item_id}
  - {id: a, slot: interaction.query, body: "\uff4b", then: duplicate_item_id}
  - {id: b, slot: interaction.history, body: z, then: duplicate_item_id}
  - {id: b, slot: interaction.query, body: "y", then: duplicate_item_id}
  - {id: c, slot: interaction.query, body: "y", then: duplicate_item_id}
  - {id: c, slot: interaction.history, body: z, then: duplicate_item_id}
  - {id: d, body: x, relevance: 9, trust: x, then: invalid_structure}
  - {id: d, body: x, relevance: 10, then: duplicate_item_id}
