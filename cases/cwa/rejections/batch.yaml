title: "An invalid batch is rejected: $what"
requirements: [R-2, R-15, R-17]
variations:
  no-producer: {what: "no producer", set: {}, remove: [/batches/2/producer]}
  no-items: {what: "no items", set: {}, remove: [/batches/2/items]}
  no-excluded: {what: "no excluded", set: {}, remove: [/batches/2/excluded]}
  no-producer-id: {what: "no producer id", set: {}, remove: [/batches/2/producer/id]}
  no-producer-kind: {what: "no producer kind", set: {}, remove: [/batches/2/producer/kind]}
  unknown-field: {what: "unknown field", set: {/batches/2/extra: 1}, remove: []}
  blank-producer-id: {what: "blank producer id", set: {/batches/2/producer/id: " \ufeff"}, remove: []}
  unknown-producer-field: {what: "unknown producer field", set: {/batches/2/producer/verified: true}, remove: []}
  unknown-kind: {what: "unknown kind", set: {/batches/2/producer/kind: tool}, remove: []}
  items-as-object: {what: "items as object", set: {/batches/2/items: {}}, remove: []}
  null-entry: {what: "null entry", set: {/batches/2/items/-: null}, remove: []}
  text-entry: {what: "text entry", set: {/batches/2/items/-: a}, remove: []}
  list-entry: {what: "list entry", set: {/batches/2/items/-: []}, remove: []}
  producer-twice: {what: "producer twice", set: {/batches/2/producer: {id: handbook, kind: policy}}, remove: []}
  producer-twice-with-two-kinds: {what: "producer twice with two kinds", set: {/batches/2/producer/id: visitor}, remove: []}
items:
  - {id: a}
set: $set
remove: $remove
expect: {rejected: true}
