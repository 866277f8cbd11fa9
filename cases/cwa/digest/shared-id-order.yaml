title: The digest orders candidates that share an id by their canonical bytes
requirements: [R-22, R-23]
items:
  - {id: a, body: "\U0001f4da", then: duplicate_item_id}
  - {id: a, body: "\uff4b", then: duplicate_item_id}
  - {id: b, body: x, relevance: {raw: "0.2e1"}, then: duplicate_item_id}
  - {id: b, body: x, relevance: 10, then: duplicate_item_id}
  - {id: c, body: x, source: a, then: duplicate_item_id}
  - {id: c, body: x, source: b, then: duplicate_item_id}
  - {id: d, body: x, then: duplicate_item_id}
  - {id: d, body: x, then: duplicate_item_id}
