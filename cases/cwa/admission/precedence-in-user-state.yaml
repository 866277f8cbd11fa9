title: An item in state.user that fails several checks gets the earliest code
requirements: [R-21]
# Each item has the fault that it is named after, and every later one that can go with it.
snapshot:
  profile: {placement: [{slot: governance.instructions, wrap: "xml:instructions"}, {slot: interaction.query, wrap: "xml:query"}]}
  route_policy: {slots: {state.user: {max_age_seconds: 3600, source_prefix: shelf, min_relevance: 1}}}
items:
  - {id: producer-not-authenticated, slot: attic, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: boss, from: stranger, colour: red, like: state.user, without: [trust], then: producer_not_authenticated}
  - {id: missing-field, slot: attic, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: boss, from: notebook, colour: red, like: state.user, without: [trust], then: "missing_field:trust"}
  - {id: unknown-slot, slot: attic, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: boss, from: notebook, colour: red, like: state.user, then: unknown_slot}
  - {id: unknown-authority, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: boss, from: notebook, colour: red, then: unknown_authority}
  - {id: invalid-structure, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: user, from: notebook, colour: red, then: invalid_structure}
  - {id: duplicate-item-id, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: user, from: notebook, then: duplicate_item_id}
  - {id: producer-slot-not-allowed, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: user, from: notebook, then: producer_slot_not_allowed}
  - {id: authority-not-allowed, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, authority: user, then: authority_not_allowed}
  - {id: tier-upgrade-not-allowed, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], tier: protected, then: tier_upgrade_not_allowed}
  - {id: duplicate-variant-id, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, variants: [{id: v, body: {words: 1}}, {id: v, body: {words: 1}}], then: duplicate_variant_id}
  - {id: revoked, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", revoked_by: desk, then: revoked}
  - {id: expired, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", expires: "2026-03-02T09:00:00Z", then: expired}
  - {id: future-freshness, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-03T08:00:00Z", then: future_freshness}
  - {id: stale-state, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, freshness: "2026-03-01T08:00:00Z", then: stale_state}
  - {id: source-invalid, slot: state.user, relevance: 0, scope: {user: u-18}, source: attic, then: source_invalid}
  - {id: out-of-scope, slot: state.user, relevance: 0, scope: {user: u-18}, then: out_of_scope}
  - {id: below-threshold, slot: state.user, relevance: 0, then: below_threshold}
  - {id: slot-unplaced, slot: state.user, relevance: 1, then: slot_unplaced}
reported:
  - {from: archive, item_id: producer-not-authenticated, reason: expired}
  - {from: archive, item_id: missing-field, reason: expired}
  - {from: archive, item_id: unknown-slot, reason: expired}
  - {from: archive, item_id: unknown-authority, reason: expired}
  - {from: archive, item_id: invalid-structure, reason: expired}
  - {from: archive, item_id: duplicate-item-id, reason: expired}
