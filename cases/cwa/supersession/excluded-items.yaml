title: An item that was never admitted or lost a conflict supersedes nothing
requirements: [R-25]
snapshot:
  route_policy: {facts: {hours: {precedence: [archive], on_unresolved: refuse}}, slots: {evidence.knowledge: {supersede: source}}}
  conflicts: [{id: g, kind: fact, fact: hours, items: [b, w]}]
items:
  - {id: a}
  - {id: b, freshness: "2026-03-02T08:10:00Z", then: conflict_lost}
  - {id: c, freshness: "2026-03-02T08:20:00Z", expires: "2026-03-02T08:30:00Z", then: expired}
  - {id: w, from: archive}
expect: {conflicts: {g: {decided_by: policy, winner: w}}}
