title: "An invalid conflict group is rejected: $what"
requirements: [R-11, R-17]
variations:
  no-id: {what: "no id", set: {}, remove: [/conflicts/1/id]}
  no-kind: {what: "no kind", set: {}, remove: [/conflicts/1/kind]}
  no-items: {what: "no items", set: {}, remove: [/conflicts/1/items]}
  no-fact: {what: "no fact", set: {}, remove: [/conflicts/1/fact]}
  unknown-field: {what: "unknown field", set: {/conflicts/1/extra: 1}, remove: []}
  blank-id: {what: "blank id", set: {/conflicts/1/id: " \ufeff"}, remove: []}
  unknown-kind: {what: "unknown kind", set: {/conflicts/1/kind: opinion}, remove: []}
  one-item: {what: "one item", set: {/conflicts/1/items: [c]}, remove: []}
  repeated-item: {what: "repeated item", set: {/conflicts/1/items/-: c}, remove: []}
  repeated-group-id: {what: "repeated group id", set: {/conflicts/1/id: g}, remove: []}
  unknown-item: {what: "unknown item", set: {/conflicts/1/items/-: nobody}, remove: []}
  variant-as-item: {what: "variant as item", set: {/conflicts/1/items/-: v}, remove: []}
  stand-in-as-item: {what: "stand in as item", set: {/conflicts/1/items/-: "catalogue#invalid-0"}, remove: []}
  item-in-two-groups: {what: "item in two groups", set: {/conflicts/1/items/-: b}, remove: []}
  undefined-fact: {what: "undefined fact", set: {/conflicts/1/fact: fines}, remove: []}
  inherited-name-as-fact: {what: "inherited name as fact", set: {/conflicts/1/fact: constructor}, remove: []}
  blank-fact-on-instruction: {what: "blank fact on instruction", set: {/conflicts/0/fact: " "}, remove: []}
snapshot:
  conflicts: [{id: g, kind: instruction, items: [a, b]}, {id: h, kind: fact, fact: hours, items: [c, d]}]
  route_policy: {facts: {hours: {precedence: [catalogue], on_unresolved: surface}}}
items:
  - {id: a, variants: [{id: v, body: {words: 1}}]}
  - {id: b}
  - {id: c}
  - {id: d}
  - {id: ""}
set: $set
remove: $remove
expect: {rejected: true}
