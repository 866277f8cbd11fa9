title: Records go by group id, and rows by item id across groups, both in UTF-16 order
requirements: [R-11, R-21]
snapshot:
  route_policy: {facts: {hours: {precedence: [archive], on_unresolved: refuse}}}
  conflicts: [{id: "\uFF47", kind: fact, fact: hours, items: ["\uFF41", w1, b]}, {id: "\U0001F4D8", kind: instruction, items: [rule, c, "\U0001F4D5"]}, {id: g, kind: fact, fact: hours, items: [w2, d, a]}]
items:
  - {id: "\uFF41", then: conflict_lost}
  - {id: d, then: conflict_lost}
  - {id: b, then: conflict_lost}
  - {id: a, then: conflict_lost}
  - {id: c, slot: governance.examples, then: conflict_deferred}
  - {id: "\U0001F4D5", slot: governance.examples, then: conflict_deferred}
  - {id: w1, from: archive}
  - {id: w2, from: archive}
expect:
  conflicts:
    g: {decided_by: policy, winner: w2}
    "\uFF47": {decided_by: policy, winner: w1}
    "\U0001F4D8": {decided_by: policy, winner: rule}
