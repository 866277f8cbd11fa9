title: The eligible member whose producer comes first wins a fact, and all the others lose
requirements: [R-6, R-11]
variations:
  over-newer-and-better:
    precedence: [archive, catalogue]
    scope: []
    items:
      - {id: a, relevance: 0.9, freshness: "2026-03-02T08:30:00Z", conflict_policy: governs, then: conflict_lost}
      - {id: b, from: archive, trust: untrusted, relevance: 0.1}
      - {id: c, then: conflict_lost}
    winner: b
  first-producer-absent:
    precedence: [loans, catalogue, archive]
    scope: []
    items:
      - {id: a, from: archive, then: conflict_lost}
      - {id: b, slot: governance.examples, then: conflict_lost}
      - {id: c}
    winner: c
  source-is-not-the-producer:
    precedence: [archive, catalogue]
    scope: []
    items:
      - {id: b, source: archive, then: conflict_lost}
      - {id: a, from: archive, source: catalogue}
      - {id: c, then: conflict_lost}
    winner: a
  verified-server-listed-later:
    precedence: [notebook, lookup]
    scope: []
    items:
      - {id: a, slot: evidence.tool_results, injection_risk: none, then: conflict_lost}
      - {id: b, slot: interaction.memory, authority: untrusted}
      - {id: c, slot: state.user, then: conflict_lost}
    winner: b
  every-scope-key-needed:
    precedence: [archive, catalogue]
    scope: [tenant, user]
    items:
      - {id: a, from: archive, scope: {user: u-17}, then: conflict_lost}
      - {id: c, from: archive, then: conflict_lost}
      - {id: b, scope: {tenant: library, user: u-17}}
    winner: b
  newer-but-ineligible:
    precedence: [catalogue]
    scope: [user]
    items:
      - {id: a, freshness: "2026-03-02T08:30:00Z", scope: {tenant: library}, then: conflict_lost}
      - {id: b, scope: {tenant: library, user: u-17}}
      - {id: c, expires: "2026-03-02T08:30:00Z", then: expired}
    winner: b
  protected-winner:
    precedence: [loans, catalogue]
    scope: []
    items: [{id: a, then: conflict_lost}, {id: b, then: conflict_lost}, {id: c, slot: state.task}]
    winner: c
snapshot:
  route_policy:
    producers: {lookup: {verified: true}}
    facts:
      due-date: {precedence: [handbook], on_unresolved: refuse}
      hours: {precedence: $precedence, scope: $scope, freshness_tiebreak: true, on_unresolved: refuse}
  conflicts: [{id: g, kind: fact, fact: hours, items: [c, a, b]}]
items: $items
expect: {conflicts: {g: {decided_by: policy, winner: $winner}}}
