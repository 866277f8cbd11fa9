title: An item in evidence.tool_results that fails several checks gets the earliest code
requirements: [R-21]
# Each item has the fault that it is named after, and every later one that can go with it.
snapshot:
  profile: {placement: [{slot: governance.instructions, wrap: "xml:instructions"}, {slot: interaction.query, wrap: "xml:query"}]}
  route_policy: {slots: {evidence.tool_results: {max_age_seconds: 3600, source_prefix: shelf, min_relevance: 1}}}
items:
  - {id: producer-not-authenticated, slot: attic, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: boss, from: stranger, colour: red, like: evidence.tool_results, without: [trust], then: producer_not_authenticated}
  - {id: missing-field, slot: attic, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: boss, from: notebook, colour: red, like: evidence.tool_results, without: [trust], then: "missing_field:trust"}
  - {id: unknown-slot, slot: attic, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: boss, from: notebook, colour: red, like: evidence.tool_results, then: unknown_slot}
  - {id: unknown-authority, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: boss, from: notebook, colour: red, then: unknown_authority}
  - {id: invalid-structure, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: user, from: notebook, colour: red, then: invalid_structure}
  - {id: duplicate-item-id, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: user, from: notebook, then: duplicate_item_id}
  - {id: producer-slot-not-allowed, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: user, from: notebook, then: producer_slot_not_allowed}
  - {id: authority-not-allowed, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, authority: user, then: authority_not_allowed}
  - {id: untrusted-content-unmarked, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, injection_risk: none, then: untrusted_content_unmarked}
  - {id: tier-upgrade-not-allowed, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, then: tier_upgrade_not_allowed}
  - {id: duplicate-variant-id, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], then: duplicate_variant_id}
  - {id: revoked, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, then: revoked}
  - {id: expired, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: future-freshness, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, then: future_freshness}
  - {id: source-invalid, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-01T08:00:00Z", scope: {user: u-18}, source: attic, then: source_invalid}
  - {id: out-of-scope, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-01T08:00:00Z", scope: {user: u-18}, then: out_of_scope}
  - {id: below-threshold, slot: evidence.tool_results, relevance: 0, freshness: "2026-03-01T08:00:00Z", then: below_threshold}
  - {id: not-eligible, slot: evidence.tool_results, relevance: 1, freshness: "2026-03-01T08:00:00Z", then: not_eligible}
  - {id: slot-unplaced, slot: evidence.tool_results, relevance: 1, then: slot_unplaced}
reported:
  - {from: archive, item_id: producer-not-authenticated, reason: expired}
  - {from: archive, item_id: missing-field, reason: expired}
  - {from: archive, item_id: unknown-slot, reason: expired}
  - {from: archive, item_id: unknown-authority, reason: expired}
  - {from: archive, item_id: invalid-structure, reason: expired}
  - {from: archive, item_id: duplicate-item-id, reason: expired}
