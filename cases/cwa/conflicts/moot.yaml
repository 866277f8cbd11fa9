title: A group with fewer than two admitted members changes nothing
requirements: [R-11]
variations:
  instruction-with-one: {group: {id: g, kind: instruction, items: [gone, a]}}
  fact-with-one-ineligible: {group: {id: g, kind: fact, fact: hours, items: [gone, withheld, a]}}
  none-admitted: {group: {id: g, kind: fact, fact: hours, items: [withheld, gone]}}
snapshot:
  route_policy: {facts: {hours: {precedence: [archive], on_unresolved: refuse}}}
  conflicts: [$group]
reported: [{from: notebook, item_id: withheld, reason: revoked, stage: producer}]
items:
  - {id: a, slot: governance.examples}
  - {id: gone, slot: governance.examples, expires: "2026-03-02T08:30:00Z", then: expired}
expect: {conflicts: {g: {decided_by: moot}}}
