title: A producer has to be listed under exactly its id and its kind, whatever its items claim
requirements: [R-15]
items:
  - {id: other-kind, from: archive, then: producer_not_authenticated}
  - {id: listed}
  - {id: unlisted, from: stranger, source: catalogue, then: producer_not_authenticated}
  - {id: other-case, from: Catalogue, then: producer_not_authenticated}
  - {id: padded, from: "catalogue ", then: producer_not_authenticated}
  - {id: inherited-name, from: constructor, then: producer_not_authenticated}
  - {id: no-slot, from: stranger, without: [slot], then: producer_not_authenticated}
set: {/batches/2/producer/kind: mcp}
