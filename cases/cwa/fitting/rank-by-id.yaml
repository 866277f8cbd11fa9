title: Items of equal rank are shed from the last id in UTF-16 order, and zero ties with negative zero
requirements: [R-16]
snapshot:
  budget: {input: 15}
items:
  - {id: a, relevance: {raw: "-0.0"}}
  - {id: "\uFF41", relevance: 0}
  - {id: B, relevance: 0}
  - {id: "\U0001F4D5", relevance: 0}
  - {id: a10, relevance: 0}
  - {id: a9, relevance: {raw: "-0.0"}}
expect: {omitted: ["\uFF41", "\U0001F4D5", a9, a10, a, B]}
