title: The strictly newest leader wins a fact when the policy breaks ties by freshness
requirements: [R-2, R-11]
variations:
  newest-in-the-middle:
    items:
      - {id: c, freshness: "2026-03-02T08:10:00Z", then: conflict_lost}
      - {id: b, freshness: "2026-03-02T08:20:00Z", relevance: 0.1}
      - {id: a, freshness: "2026-03-02T08:15:00Z", then: conflict_lost}
    winner: b
  older-leaders-tie:
    items:
      - {id: a, then: conflict_lost}
      - {id: b, then: conflict_lost}
      - {id: c, freshness: "2026-03-02T08:00:00.0000000001Z"}
    winner: c
  newer-member-is-no-leader:
    items:
      - {id: b, from: archive, freshness: "2026-03-02T08:50:00Z", then: conflict_lost}
      - {id: c, freshness: "2026-03-02T10:05:00+02:00", then: conflict_lost}
      - {id: a, freshness: "2026-03-02T08:10:00Z"}
    winner: a
snapshot:
  route_policy: {facts: {hours: {precedence: [catalogue, archive], freshness_tiebreak: true, on_unresolved: refuse}}}
  conflicts: [{id: g, kind: fact, fact: hours, items: [c, a, b]}]
items: $items
expect: {conflicts: {g: {decided_by: freshness, winner: $winner}}}
