title: A fact escalates, and excludes nothing, without a single winner or with a protected loser
requirements: [R-11]
variations:
  no-tiebreak:
    tiebreak: null
    items:
      - {id: a, freshness: "2026-03-02T08:10:00Z"}
      - {id: b, freshness: "2026-03-02T08:20:00Z"}
      - {id: c, from: archive}
  tiebreak-off:
    tiebreak: false
    items:
      - {id: a, freshness: "2026-03-02T08:20:00Z"}
      - {id: b, freshness: "2026-03-02T08:10:00Z"}
      - {id: c, from: archive}
  newest-tie:
    tiebreak: true
    items:
      - {id: a, freshness: "2026-03-02T08:10:00.000Z"}
      - {id: b}
      - {id: c, freshness: "2026-03-02T10:10:00+02:00", relevance: 0.9}
  nobody-eligible:
    tiebreak: true
    items:
      - {id: a, slot: governance.examples}
      - {id: b, slot: evidence.tool_results, freshness: "2026-03-02T08:10:00Z"}
      - {id: c, slot: interaction.memory, expires: "2026-03-02T08:30:00Z", then: expired}
  protected-loser: {tiebreak: true, items: [{id: a}, {id: b, from: archive}, {id: c, slot: state.task}]}
  protected-loser-by-freshness:
    tiebreak: true
    items: [{id: a, freshness: "2026-03-02T08:10:00Z"}, {id: b, slot: state.task}, {id: c}]
snapshot:
  route_policy: {facts: {hours: {precedence: [catalogue, archive], freshness_tiebreak: $tiebreak, on_unresolved: surface}}}
  conflicts: [{id: g, kind: fact, fact: hours, items: [c, a, b]}]
items: $items
expect: {conflicts: {g: {decided_by: escalated, resolution: surfaced}}}
