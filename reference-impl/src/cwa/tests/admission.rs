use ra_bench_schemas::cwa::Slot::{self, *};
use serde_json::{Value, json};

use super::fixture::*;
use crate::cwa::{Rules, assemble_with};

/// Why the one item was excluded, or "admitted".
fn fate(slot: Slot, item_changes: Value, changes: Value) -> String {
    let trace = trace(&[item("it", slot, item_changes)], changes);
    trace["excluded"][0]["reason"].as_str().unwrap_or("admitted").into()
}

#[test]
fn an_items_own_faults_get_the_earliest_code() {
    let variant = json!({"id": "it", "body": "b", "method": "m", "lineage": "extracted"});
    for (slot, changes, expected) in [
        (Memory, json!({"trust": null, "expires": null, "body": 1}), "missing_field:expires"),
        (Knowledge, json!({"relevance": null, "source": null}), "missing_field:relevance"),
        (Knowledge, json!({"relevance": null, "slot": null}), "missing_field:slot"),
        (Knowledge, json!({"slot": ["state.user"], "authority": 7}), "unknown_slot"),
        (Knowledge, json!({"authority": {"user": 1}, "extra": 1}), "unknown_authority"),
        (Knowledge, json!({"extra": 1}), "invalid_structure"),
        (Knowledge, json!({"freshness": "2030-02-29T00:00:00Z"}), "invalid_structure"),
        (Knowledge, json!({"variants": [{"id": "v"}]}), "invalid_structure"),
        (Knowledge, json!({"token_budget": 1.5}), "invalid_structure"),
        (Knowledge, json!({"token_budget": 1.0}), "admitted"),
        (UserState, json!({"from": "policy"}), "producer_slot_not_allowed"),
        (History, json!({"from": "memory"}), "producer_slot_not_allowed"),
        (Capabilities, json!({"from": "retrieval"}), "producer_slot_not_allowed"),
        (Capabilities, json!({"from": "mcp"}), "capability_not_allowed"),
        (Knowledge, json!({"authority": "untrusted"}), "authority_not_allowed"),
        (History, json!({"lineage": "generated"}), "authority_not_allowed"),
        (History, json!({"lineage": "generated", "authority": "untrusted"}), "admitted"),
        (Examples, json!({"trust": "unverified"}), "untrusted_in_governance"),
        (Examples, json!({"injection_risk": "untrusted_content"}), "untrusted_in_governance"),
        (ToolResults, json!({"injection_risk": "none"}), "untrusted_content_unmarked"),
        (TaskState, json!({"tier": "compressible"}), "protected_tier_changed"),
        (UserState, json!({"tier": "compressible"}), "tier_upgrade_not_allowed"),
        (Knowledge, json!({"variants": [variant]}), "duplicate_variant_id"),
        (Memory, json!({"revoked_by": "x", "expires": NOW}), "revoked"),
        (Memory, json!({"expires": NOW}), "expired"),
        (Memory, json!({"expires": "2030-06-01T12:00:00.00000000001Z"}), "admitted"),
        (Memory, json!({"freshness": "2030-06-01T12:00:00.00000000001Z"}), "future_freshness"),
        (Memory, json!({"scope": {"tenant": "other"}}), "out_of_scope"),
        (Memory, json!({"scope": {"user": "t"}}), "out_of_scope"),
    ] {
        assert_eq!(fate(slot, changes.clone(), json!({})), expected, "{changes}");
    }
}

#[test]
fn slot_rules_decide_eligibility() {
    for (slot, rules, expected) in [
        (UserState, json!({"max_age_seconds": 60}), "admitted"),
        (UserState, json!({"max_age_seconds": 59, "source_prefix": "x"}), "stale_state"),
        (Memory, json!({"max_age_seconds": 59, "source_prefix": "x"}), "source_invalid"),
        (Memory, json!({"max_age_seconds": 59}), "not_eligible"),
        (Memory, json!({"required_scope": ["tenant"]}), "out_of_scope"),
        (Knowledge, json!({"min_relevance": 1.0}), "admitted"),
        (Knowledge, json!({"min_relevance": 1.01}), "below_threshold"),
    ] {
        assert_eq!(fate(slot, json!({}), slot_rules(slot, rules.clone())), expected, "{rules}");
    }
    let threshold = slot_rules(Memory, json!({"min_relevance": -1}));
    assert_eq!(fate(Memory, json!({"relevance": null}), threshold), "below_threshold");
}

#[test]
fn the_route_decides_what_a_producer_may_do() {
    let listing = |id: &str, entry| json!({"route_policy": {"producers": {id: entry}}});
    let unmarked = |id, entry| {
        fate(ToolResults, json!({"injection_risk": "none", "from": id}), listing(id, entry))
    };
    assert_eq!(unmarked("mcp", json!(null)), "producer_not_authenticated");
    assert_eq!(unmarked("mcp", json!({"kind": "retrieval"})), "producer_not_authenticated");
    assert_eq!(unmarked("mcp", json!({"slots": [Knowledge]})), "producer_slot_not_allowed");
    assert_eq!(unmarked("mcp", json!({"verified": true})), "admitted");
    assert_eq!(unmarked("retrieval", json!({"verified": true})), "untrusted_content_unmarked");
}

#[test]
fn a_tool_needs_the_grants_producer_its_kind_and_its_list() {
    let tool = |from: &str, granted_to: &str, id: &str| {
        let grant =
            json!({"policy_producer": granted_to, "allow_list_version": "1", "allowed_ids": [id]});
        fate(Capabilities, json!({"from": from}), json!({"capabilities": grant}))
    };
    assert_eq!(tool("capability_policy", "capability_policy", "it"), "admitted");
    assert_eq!(tool("capability_policy", "capability_policy", "other"), "capability_not_allowed");
    assert_eq!(tool("capability_policy", "policy", "it"), "capability_not_allowed");
    assert_eq!(tool("policy", "policy", "it"), "capability_not_allowed");
}

#[test]
fn an_item_may_lower_a_tier_that_only_the_route_raised() {
    let changes = json!({
        "route_policy": {"tier_upgrades": {"state.user": "protected"}},
        "profile": {"placement": placing(&[Instructions, Query])},
    });
    assert_eq!(fate(UserState, json!({}), changes.clone()), "admitted");
    assert_eq!(fate(UserState, json!({"tier": "droppable"}), changes), "slot_unplaced");
}

#[test]
fn candidates_that_share_an_id_each_get_their_own_code() {
    let items = [
        item("twin", Knowledge, json!({"body": "b"})),
        item("twin", Knowledge, json!({"body": "a", "trust": null})),
    ];
    assert_eq!(
        exclusions(&trace(&items, json!({}))),
        ["twin missing_field:trust", "twin duplicate_item_id"]
    );
}

#[test]
fn candidates_with_no_usable_id_are_numbered_as_they_came() {
    let items = [json!({"id": "\u{feff}"}), json!({"id": "\u{1c}"}), json!({"id": null})]
        .map(|changes| item("it", Memory, changes));
    assert_eq!(
        exclusions(&trace(&items, json!({}))),
        ["memory#invalid-0 invalid_structure", "memory#invalid-1 missing_field:id"]
    );
}

#[test]
fn a_rule_can_be_taken_out_by_name() {
    let snapshot = snapshot(&[item("old", Memory, json!({"expires": NOW}))], json!({})).to_string();
    let mut rules = Rules::default();
    rules.item.retain(|(name, _)| *name != "expired");
    let trace = assemble_with(&rules, snapshot.as_bytes()).unwrap().trace;
    assert_eq!(lines(&trace["included"], &["item_id"]), ["rule", "old", "ask"]);
}
