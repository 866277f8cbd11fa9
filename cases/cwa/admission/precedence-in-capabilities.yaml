title: An item in governance.capabilities that fails several checks gets the earliest code
requirements: [R-21]
# Each item has the fault that it is named after, and every later one that can go with it.
snapshot:
  profile: {placement: [{slot: governance.instructions, wrap: "xml:instructions"}, {slot: interaction.query, wrap: "xml:query"}]}
  capabilities:
    policy_producer: toolbox
    allow_list_version: v1
    allowed_ids: [untrusted-in-governance, protected-tier-changed, duplicate-variant-id, revoked, expired, future-freshness, source-invalid, out-of-scope, below-threshold, not-eligible]
  route_policy: {slots: {governance.capabilities: {max_age_seconds: 3600, source_prefix: shelf, min_relevance: 1}}}
items:
  - {id: producer-not-authenticated, slot: attic, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: boss, from: stranger, colour: red, like: governance.capabilities, without: [trust], then: producer_not_authenticated}
  - {id: missing-field, slot: attic, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: boss, from: notebook, colour: red, like: governance.capabilities, without: [trust], then: "missing_field:trust"}
  - {id: unknown-slot, slot: attic, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: boss, from: notebook, colour: red, like: governance.capabilities, then: unknown_slot}
  - {id: unknown-authority, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: boss, from: notebook, colour: red, then: unknown_authority}
  - {id: invalid-structure, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: user, from: notebook, colour: red, then: invalid_structure}
  - {id: duplicate-item-id, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: user, from: notebook, then: duplicate_item_id}
  - {id: producer-slot-not-allowed, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: user, from: notebook, then: producer_slot_not_allowed}
  - {id: authority-not-allowed, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, authority: user, then: authority_not_allowed}
  - {id: capability-not-allowed, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, then: capability_not_allowed}
  - {id: untrusted-in-governance, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, trust: unverified, then: untrusted_in_governance}
  - {id: protected-tier-changed, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: droppable, then: protected_tier_changed}
  - {id: duplicate-variant-id, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], then: duplicate_variant_id}
  - {id: revoked, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", revoked_by: desk, then: revoked}
  - {id: expired, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: future-freshness, slot: governance.capabilities, relevance: 0, freshness: "2026-03-03T08:00:00Z", scope: {user: u-18}, source: attic, then: future_freshness}
  - {id: source-invalid, slot: governance.capabilities, relevance: 0, freshness: "2026-03-01T08:00:00Z", scope: {user: u-18}, source: attic, then: source_invalid}
  - {id: out-of-scope, slot: governance.capabilities, relevance: 0, freshness: "2026-03-01T08:00:00Z", scope: {user: u-18}, then: out_of_scope}
  - {id: below-threshold, slot: governance.capabilities, relevance: 0, freshness: "2026-03-01T08:00:00Z", then: below_threshold}
  - {id: not-eligible, slot: governance.capabilities, relevance: 1, freshness: "2026-03-01T08:00:00Z", then: not_eligible}
reported:
  - {from: archive, item_id: producer-not-authenticated, reason: expired}
  - {from: archive, item_id: missing-field, reason: expired}
  - {from: archive, item_id: unknown-slot, reason: expired}
  - {from: archive, item_id: unknown-authority, reason: expired}
  - {from: archive, item_id: invalid-structure, reason: expired}
  - {from: archive, item_id: duplicate-item-id, reason: expired}
