use ra_bench_schemas::cwa::Slot::*;
use serde_json::{Value, json};

use super::fixture::*;
use crate::cwa::assemble;

#[test]
fn history_goes_by_time_and_other_slots_by_id() {
    let items = [
        item("turn 1", History, json!({"freshness": NOW})),
        item("turn 2", History, json!({})),
        item("\u{fb01}", Memory, json!({})),
        item("\u{1f680}", Memory, json!({"freshness": NOW})),
    ];
    assert_eq!(
        lines(&trace(&items, json!({}))["included"], &["item_id"]),
        ["rule", "\u{1f680}", "\u{fb01}", "turn 2", "turn 1", "ask"]
    );
}

#[test]
fn defaults_are_traced_for_each_well_formed_item_even_if_excluded() {
    let given = json!({
        "token_budget": 5, "conflict_policy": "defers", "eligibility": "e",
        "injection_risk": "untrusted_content",
    });
    let twin = item("a", Memory, given);
    let trace = trace(&[twin.clone(), twin, item("a", Memory, json!({"body": 1}))], json!({}));
    assert_eq!(
        lines(&trace["defaults_filled"], &["item_id", "field"])[..5],
        ["a variants", "a variants", "a lineage", "a lineage", "ask token_budget"]
    );
}

#[test]
fn overrides_fill_only_what_an_item_leaves_out() {
    let mut uncapped = item("uncapped", Memory, json!({}));
    uncapped["token_budget"] = Value::Null;
    let overrides = json!({"interaction.memory": {"token_budget": 0, "eligibility": "ours"}});
    let changes = json!({"route_policy": {"default_overrides": overrides}});
    let trace = trace(&[uncapped, item("capped", Memory, json!({}))], changes);
    assert_eq!(exclusions(&trace), ["capped over_budget"]);
    assert_eq!(trace["included"][1]["eligibility"], "ours");
}

#[test]
fn an_unlisted_producers_rows_are_merged_ahead_of_the_assemblers() {
    let mut snapshot = snapshot(&[item("gone", Memory, json!({}))], json!({}));
    let row = json!({"item_id": "gone", "reason": "missing_field:x", "stage": "producer"});
    let batch = json!({"producer": {"id": "z", "kind": "mcp"}, "items": [], "excluded": [row]});
    snapshot["batches"].as_array_mut().unwrap().push(batch);
    let ours = json!({
        "item_id": "gone", "reason": "duplicate_item_id", "stage": "assembler", "slot": Memory,
    });
    assert_eq!(run(&snapshot).unwrap().trace["excluded"], json!([row, ours]));
}

#[test]
fn the_digest_ignores_arrival_order_but_not_placement_order() {
    let items = [("a", "x"), ("a", "y"), ("b", "z")]
        .map(|(id, body)| item(id, Examples, json!({"body": body})));
    let group = json!({"id": "g", "kind": "instruction", "items": ["a", "b"]});
    let mut snapshot = snapshot(&items, json!({"conflicts": [group]}));
    let original = comparable(run(&snapshot).unwrap().trace);
    let mut after_reversing = |pointer| {
        snapshot.pointer_mut(pointer).unwrap().as_array_mut().unwrap().reverse();
        comparable(run(&snapshot).unwrap().trace)
    };
    for pointer in ["/batches/0/items", "/batches", "/conflicts/0/items"] {
        assert_eq!(after_reversing(pointer), original, "{pointer}");
    }
    assert_ne!(after_reversing("/profile/placement")["context"], original["context"]);
}

#[test]
fn a_number_is_its_nearest_double_however_it_is_written() {
    let text = snapshot(&[], json!({"budget": {"input": "N"}})).to_string();
    let with =
        |number| comparable(assemble(text.replace("\"N\"", number).as_bytes()).unwrap().trace);
    assert_eq!(with("9007199254740993"), with("9007199254740992.0"));
    assert_eq!(with("1797693134862315700E290"), with("1.7976931348623158e308"));
    assert_eq!(with("6.4e1")["budget"].to_string(), r#"{"input":64,"reserved_output":0}"#);
}
