title: Every exempt duplicate stays, and the rest name the highest ranked exempt one
requirements: [R-11, R-24]
variations:
  protected: {upgrades: {evidence.knowledge: protected}, conflicts: [], records: {}}
  named-by-a-group:
    upgrades: {}
    conflicts: [{id: g, kind: instruction, items: [b, c]}]
    records: {g: {decided_by: authority}}
  named-by-moot-groups:
    upgrades: {}
    conflicts: [{id: g, kind: instruction, items: [b, x]}, {id: h, kind: instruction, items: [c, y]}]
    records: {g: {decided_by: moot}, h: {decided_by: moot}}
snapshot:
  route_policy: {tier_upgrades: $upgrades, slots: {evidence.knowledge: {dedupe: exact}}}
  conflicts: $conflicts
items:
  - {id: a, relevance: 0.9, tier: compressible, body: Open., then: {duplicate_of: c}}
  - {id: b, relevance: 0.2, body: Open.}
  - {id: c, relevance: 0.3, body: Open.}
  - {id: d, relevance: 0.1, tier: droppable, body: Open., then: {duplicate_of: c}}
  - {id: x, relevance: 0.8, body: Open., expires: "2026-03-02T08:30:00Z", then: expired}
  - {id: y, expires: "2026-03-02T08:30:00Z", then: expired}
expect: {conflicts: $records}
