title: Peers escalate unless exactly one governs and all the others defer
requirements: [R-11]
variations:
  two-govern: {a: governs, b: defers, c: governs}
  all-defer: {a: defers, b: defers, c: defers}
  one-governs-one-escalates: {a: governs, b: defers, c: escalate}
  one-escalates-the-rest-defer: {a: defers, b: escalate, c: defers}
snapshot:
  route_policy: {on_unresolved_instruction: surface}
  conflicts: [{id: g, kind: instruction, items: [c, a, b, d]}]
items:
  - {id: b, slot: governance.examples, conflict_policy: $b}
  - {id: c, slot: governance.examples, conflict_policy: $c}
  - {id: a, slot: governance.examples, conflict_policy: $a}
  - {id: d}
  - {id: bystander, slot: governance.examples}
expect: {conflicts: {g: {decided_by: escalated, resolution: surfaced}}}
