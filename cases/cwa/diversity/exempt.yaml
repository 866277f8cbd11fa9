title: Protected items and those that a group names take places first, even beyond the cap
requirements: [R-11, R-26]
variations:
  more-than-the-cap: {cap: 1, a: source_diversity_cap, b: source_diversity_cap}
  as-many-as-the-cap: {cap: 2, a: source_diversity_cap, b: source_diversity_cap}
  one-place-left: {cap: 3, a: source_diversity_cap, b: included}
  two-places-left: {cap: 4, a: included, b: included}
snapshot:
  route_policy: {tier_upgrades: {evidence.knowledge: protected}, slots: {evidence.knowledge: {max_per_source: $cap}}}
  conflicts: [{id: g, kind: instruction, items: [named, gone]}]
items:
  - {id: a, relevance: 0.8, tier: compressible, then: $a}
  - {id: b, relevance: 0.9, tier: droppable, then: $b}
  - {id: protected, relevance: 0.1}
  - {id: named, relevance: 0.2, tier: compressible}
  - {id: gone, expires: "2026-03-02T08:30:00Z", then: expired}
expect: {conflicts: {g: {decided_by: moot}}}
