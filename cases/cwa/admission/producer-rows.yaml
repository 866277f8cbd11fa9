title: A producer may report any exclusion code, and its row is carried as reported
requirements: [R-9, R-13, R-14]
items:
  - {id: kept}
  - {id: kept-but-broken, body: "", then: invalid_structure}
reported:
  - {from: catalogue, item_id: for-producer_not_authenticated, reason: producer_not_authenticated}
  - {from: catalogue, item_id: for-missing_field, reason: "missing_field:body"}
  - {from: catalogue, item_id: for-unknown_slot, reason: unknown_slot}
  - {from: catalogue, item_id: for-unknown_authority, reason: unknown_authority}
  - {from: catalogue, item_id: for-invalid_structure, reason: invalid_structure}
  - {from: catalogue, item_id: for-duplicate_item_id, reason: duplicate_item_id}
  - {from: catalogue, item_id: for-producer_slot_not_allowed, reason: producer_slot_not_allowed}
  - {from: catalogue, item_id: for-authority_not_allowed, reason: authority_not_allowed}
  - {from: catalogue, item_id: for-capability_not_allowed, reason: capability_not_allowed}
  - {from: catalogue, item_id: for-untrusted_in_governance, reason: untrusted_in_governance}
  - {from: catalogue, item_id: for-untrusted_content_unmarked, reason: untrusted_content_unmarked}
  - {from: catalogue, item_id: for-protected_tier_changed, reason: protected_tier_changed}
  - {from: catalogue, item_id: for-tier_upgrade_not_allowed, reason: tier_upgrade_not_allowed}
  - {from: catalogue, item_id: for-duplicate_variant_id, reason: duplicate_variant_id}
  - {from: catalogue, item_id: for-revoked, reason: revoked}
  - {from: catalogue, item_id: for-expired, reason: expired}
  - {from: catalogue, item_id: for-future_freshness, reason: future_freshness}
  - {from: catalogue, item_id: for-stale_state, reason: stale_state}
  - {from: catalogue, item_id: for-source_invalid, reason: source_invalid}
  - {from: catalogue, item_id: for-out_of_scope, reason: out_of_scope}
  - {from: catalogue, item_id: for-below_threshold, reason: below_threshold}
  - {from: catalogue, item_id: for-not_eligible, reason: not_eligible}
  - {from: catalogue, item_id: for-slot_unplaced, reason: slot_unplaced}
  - {from: catalogue, item_id: for-conflict_deferred, reason: conflict_deferred}
  - {from: catalogue, item_id: for-conflict_lost, reason: conflict_lost}
  - {from: catalogue, item_id: for-superseded, reason: superseded, superseded_by: kept}
  - {from: catalogue, item_id: for-duplicate_content, reason: duplicate_content, duplicate_of: kept}
  - {from: catalogue, item_id: for-source_diversity_cap, reason: source_diversity_cap}
  - {from: catalogue, item_id: for-over_budget, reason: over_budget}
  - {from: catalogue, item_id: odd-field, reason: "missing_field: \nx "}
  - {from: catalogue, item_id: copy-of-broken, reason: duplicate_content, duplicate_of: kept-but-broken}
  - {from: stranger, item_id: from-stranger, reason: expired}
