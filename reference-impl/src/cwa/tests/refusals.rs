use ra_bench_schemas::cwa::Slot::*;
use serde_json::{Value, json};

use super::fixture::*;

/// The reason, any recovery action, and then the exclusions.
fn refusal(items: &[Value], changes: Value) -> Vec<String> {
    let assembly = run(&snapshot(items, changes)).unwrap();
    let trace = &assembly.trace;
    assert_eq!(assembly.payload, None);
    assert_eq!(
        json!([trace["refused"]["bool"], trace["result"], trace["included"], trace["compressed"]]),
        json!([true, null, [], []])
    );
    let codes = [&trace["refused"]["reason"], &trace["recovery"]["action"]];
    codes.into_iter().filter_map(Value::as_str).map(String::from).chain(exclusions(trace)).collect()
}

#[test]
fn the_earliest_condition_is_recorded() {
    let items = [item("task", TaskState, json!({})), item("rival", Instructions, json!({}))];
    let mut changes = json!({});
    for (condition, reason) in [
        (json!({"route_policy": {"requires_evidence": true}}), "evidence_required"),
        (json!({"budget": {"input": 15}}), "protected_content_over_budget"),
        (
            json!({"conflicts": [{"id": "g", "kind": "instruction", "items": ["rule", "rival"]}]}),
            "conflict_unresolved",
        ),
        (
            json!({"profile": {"placement": placing(&[Instructions, OutputContract, Query])}}),
            "protected_slot_unplaced",
        ),
        (json!({"route_policy": {"parser": true}}), "required_slot_missing"),
    ] {
        merge(&mut changes, condition);
        assert_eq!(refusal(&items, changes.clone())[0], reason);
    }
}

#[test]
fn protected_items_over_any_cap_refuse_before_anything_is_shed() {
    let task = |cap: Option<u64>| {
        let task = item("task", TaskState, both(sized(3, &[1]), json!({"token_budget": cap})));
        [task, item("doomed", Examples, json!({"token_budget": 0}))]
    };
    let slot_cap = slot_rules(TaskState, json!({"max_tokens": 2}));
    assert_eq!(refusal(&task(Some(2)), json!({})), ["protected_content_over_budget"]);
    assert_eq!(refusal(&task(None), slot_cap), ["protected_content_over_budget"]);
}

#[test]
fn a_floor_that_prevents_fitting_refuses_and_keeps_the_fitting_rows() {
    let items = ["a", "b"].map(|id| item(id, History, json!({})));
    let changes =
        both(slot_rules(History, json!({"min_tokens": 1})), json!({"budget": {"input": 8}}));
    assert_eq!(refusal(&items, changes), ["slot_floor_over_budget", "b over_budget"]);
}

#[test]
fn recovery_follows_from_what_became_of_the_evidence() {
    let changes = json!({"route_policy": {"requires_evidence": true}, "budget": {"input": 8}});
    let recovery = |items: &[Value]| refusal(items, changes.clone())[1].clone();
    let (bare, summarised) =
        (item("a", Knowledge, json!({})), item("b", ToolResults, sized(5, &[2])));
    assert_eq!(recovery(&[item("turn", History, json!({}))]), "request_context");
    assert_eq!(recovery(&[bare, summarised.clone()]), "precompute_summary");
    assert_eq!(recovery(&[summarised]), "retrieve_narrower");
}

#[test]
fn an_item_placed_twice_counts_once_towards_the_minimum() {
    let changes = json!({
        "route_policy": {
            "requires_evidence": true,
            "slots": {"evidence.knowledge": {"min_included": 2}},
        },
        "profile": {"placement": placing(&[Instructions, Knowledge, Query, Knowledge])},
    });
    let items = [item("a", Knowledge, json!({}))];
    assert_eq!(refusal(&items, changes), ["evidence_required", "request_context"]);
}
