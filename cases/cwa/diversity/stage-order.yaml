title: Items that earlier stages excluded take no place, and rows come stage by stage
requirements: [R-21, R-24, R-25, R-26]
# The rows' ids run against the order of the stages. Two passages and the note are left: 15 + 18 tokens.
snapshot:
  budget: {input: 32}
  route_policy:
    facts: {hours: {precedence: [notebook], on_unresolved: refuse}}
    slots: {evidence.knowledge: {supersede: source, dedupe: exact, max_per_source: 2}}
  conflicts: [{id: g, kind: fact, fact: hours, items: [e, w]}]
reported: [{from: notebook, item_id: z, reason: revoked, stage: producer}]
items:
  - {id: a, relevance: 0.6, freshness: "2026-03-02T08:10:00Z"}
  - {id: b, relevance: 0.5, freshness: "2026-03-02T08:10:00Z", then: source_diversity_cap}
  - {id: c, relevance: 0.7, freshness: "2026-03-02T08:10:00Z", body: Open at nine., then: {duplicate_of: k}}
  - {id: d, relevance: 0.9, then: {superseded_by: k}}
  - {id: e, relevance: 0.9, freshness: "2026-03-02T08:10:00Z", then: conflict_lost}
  - {id: f, relevance: 0.9, expires: "2026-03-02T08:30:00Z", then: expired}
  - {id: k, relevance: 0.8, freshness: "2026-03-02T08:10:00Z", body: Open at nine.}
  - {id: w, slot: interaction.memory}
expect: {omitted: [a], conflicts: {g: {decided_by: policy, winner: w}}}
