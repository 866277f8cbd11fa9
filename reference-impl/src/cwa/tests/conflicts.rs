use ra_bench_schemas::cwa::Slot::{self, *};
use serde_json::{Value, json};

use super::fixture::*;

/// The record of a group of all the `members`, named a, b, c, followed by the exclusions.
fn settle(members: &[(Slot, Value)], fact_policy: Option<Value>) -> Vec<String> {
    let ids = &["a", "b", "c"][..members.len()];
    let items: Vec<_> =
        ids.iter().zip(members).map(|(id, (slot, more))| item(id, *slot, more.clone())).collect();
    let kind = if fact_policy.is_some() { "fact" } else { "instruction" };
    let policy = json!({"precedence": ["mcp", "retrieval"], "on_unresolved": "request_context"});
    let changes = json!({
        "conflicts": [{"id": "g", "kind": kind, "fact": "f", "items": ids}],
        "route_policy": {"facts": {"f": both(policy, fact_policy.unwrap_or(json!({})))}},
    });
    let trace = trace(&items, changes);
    [lines(&trace["conflicts"], &["decided_by", "resolution", "winner"]), exclusions(&trace)]
        .concat()
}

fn that(slot: Slot, conflict_policy: &str) -> (Slot, Value) {
    (slot, json!({"conflict_policy": conflict_policy}))
}

fn plain(slot: Slot) -> (Slot, Value) {
    (slot, json!({}))
}

#[test]
fn a_group_with_one_admitted_member_is_moot() {
    let members = [plain(Examples), (Examples, json!({"revoked_by": "x"}))];
    assert_eq!(settle(&members, None), ["moot moot", "b revoked"]);
}

#[test]
fn authority_decides_for_one_peer_or_none_and_excludes_nothing() {
    let members = [that(History, "governs"), that(Examples, "escalate")];
    assert_eq!(settle(&members, None), ["authority resolved b"]);
    assert_eq!(settle(&[plain(Memory), plain(Knowledge)], None), ["authority resolved"]);
}

#[test]
fn only_deferring_peers_lose_to_the_one_that_governs() {
    let members = [that(Examples, "defers"), that(Examples, "governs"), plain(History)];
    assert_eq!(settle(&members, None), ["policy resolved b", "a conflict_deferred"]);
    for policies in [["governs", "governs"], ["defers", "defers"], ["governs", "escalate"]] {
        let members = policies.map(|policy| that(History, policy));
        assert_eq!(settle(&members, None), ["escalated refused"]);
    }
}

#[test]
fn a_decision_against_a_protected_item_escalates() {
    let members = [that(Examples, "governs"), plain(Examples), that(Instructions, "defers")];
    assert_eq!(settle(&members, None), ["escalated refused"]);
    let members = [plain(ToolResults), plain(TaskState)];
    assert_eq!(settle(&members, Some(json!({}))), ["escalated context_requested"]);
}

#[test]
fn a_fact_goes_to_the_first_producer_with_a_claim_in_scope() {
    let members = [(Knowledge, json!({"scope": {"tenant": "t"}})), plain(ToolResults)];
    assert_eq!(settle(&members, Some(json!({}))), ["policy resolved b", "a conflict_lost"]);
    let scoped = |key: &str| settle(&members, Some(json!({"scope": [key]})));
    assert_eq!(scoped("tenant"), ["policy resolved a", "b conflict_lost"]);
    assert_eq!(scoped("user"), ["escalated context_requested"]);
}

#[test]
fn freshness_breaks_a_tie_only_if_allowed_and_strictly_later() {
    let tiebreak = || Some(json!({"freshness_tiebreak": true}));
    let members = [plain(Knowledge), (Knowledge, json!({"freshness": NOW}))];
    assert_eq!(settle(&members, tiebreak()), ["freshness resolved b", "a conflict_lost"]);
    assert_eq!(settle(&members, Some(json!({}))), ["escalated context_requested"]);
    let tied = [plain(Knowledge), plain(Knowledge)];
    assert_eq!(settle(&tied, tiebreak()), ["escalated context_requested"]);
}

#[test]
fn surfaced_members_stay_marked_when_another_is_shed() {
    let changes = json!({
        "conflicts": [{"id": "g", "kind": "instruction", "items": ["a", "b"]}],
        "route_policy": {"on_unresolved_instruction": "surface"},
        "budget": {"input": 13},
    });
    let items = ["a", "b"].map(|id| item(id, History, json!({})));
    let assembly = run(&snapshot(&items, changes)).unwrap();
    assert_eq!(exclusions(&assembly.trace), ["b over_budget"]);
    assert!(String::from_utf8(assembly.payload.unwrap()).unwrap().contains(r#""a" conflict="g">"#));
}
