title: An item that a group names is not superseded, however the group ends
requirements: [R-11, R-25]
snapshot:
  route_policy: {facts: {hours: {precedence: [catalogue], on_unresolved: surface}}, slots: {evidence.knowledge: {supersede: source}}}
  conflicts: [{id: moot, kind: fact, fact: hours, items: [a, gone]}, {id: open, kind: fact, fact: hours, items: [b, c]}, {id: settled, kind: instruction, items: [d, rule]}]
items:
  - {id: a}
  - {id: b}
  - {id: c}
  - {id: d}
  - {id: e, then: {superseded_by: f}}
  - {id: f, freshness: "2026-03-02T08:10:00Z"}
  - {id: gone, expires: "2026-03-02T08:30:00Z", then: expired}
expect: {conflicts: {moot: {decided_by: moot}, open: {decided_by: escalated, resolution: surfaced}, settled: {decided_by: authority, winner: rule}}}
