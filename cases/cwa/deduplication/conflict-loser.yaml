title: The loser of a conflict is not the original of a duplicate
requirements: [R-11, R-24]
snapshot:
  route_policy: {facts: {hours: {precedence: [archive], on_unresolved: refuse}}, slots: {evidence.knowledge: {dedupe: exact}}}
  conflicts: [{id: g, kind: fact, fact: hours, items: [a, w]}]
items:
  - {id: a, relevance: 0.9, body: Open., then: conflict_lost}
  - {id: b, body: Open.}
  - {id: w, from: archive}
expect: {conflicts: {g: {decided_by: policy, winner: w}}}
