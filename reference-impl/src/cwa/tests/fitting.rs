use ra_bench_schemas::cwa::Slot::*;
use serde_json::{Value, json};

use super::fixture::*;

/// The omitted ids in order, then each compression, with `room` tokens left for `items`.
fn reductions(items: &[Value], room: u64, changes: Value) -> Vec<String> {
    let trace = trace(items, both(changes, json!({"budget": {"input": 8 + room}})));
    assert_eq!(trace["refused"]["bool"], false);
    let compressed = lines(&trace["compressed"], &["item_id", "variant_id", "from", "to"]);
    [lines(&trace["excluded"], &["item_id"]), compressed].concat()
}

#[test]
fn droppable_items_go_first_by_priority_then_slot_name() {
    let items = [
        item("fact", Knowledge, sized(5, &[1])),
        item("user", UserState, json!({})),
        item("example", Examples, json!({})),
    ];
    assert_eq!(reductions(&items, 8, json!({})), ["example", "user"]);
    assert_eq!(reductions(&items, 12, slot_rules(UserState, json!({"priority": -1}))), ["user"]);
}

#[test]
fn the_lowest_rank_goes_first() {
    let items = [
        item("unscored", Memory, json!({"relevance": null, "freshness": NOW})),
        item("old", Memory, json!({"relevance": 0})),
        item("new", Memory, json!({"relevance": -0.0, "freshness": NOW})),
    ];
    assert_eq!(reductions(&items, 0, json!({})), ["unscored", "old", "new"]);
    let oldest_first = slot_rules(Memory, json!({"order_by": ["freshness"]}));
    assert_eq!(reductions(&items, 0, oldest_first), ["unscored", "new", "old"]);
}

#[test]
fn compression_takes_the_longest_variant_that_fits_or_else_the_shortest() {
    let items = ["a", "b"].map(|id| item(id, Knowledge, sized(9, &[2, 5, 5, 2, 12])));
    assert_eq!(reductions(&items, 21, json!({})), ["b v1 9 5"]);
    assert_eq!(reductions(&items, 16, json!({})), ["a v1 9 5", "b v0 9 2"]);
    assert_eq!(reductions(&items, 9, json!({})), ["b", "a v0 9 2"]);
}

#[test]
fn the_routes_steps_come_before_the_default_ones() {
    let items = [item("fact", Knowledge, sized(9, &[1])), item("turn", History, sized(2, &[]))];
    let order = json!({"route_policy": {"fitting_order": [{"slot": History, "action": "omit"}]}});
    assert_eq!(reductions(&items, 12, json!({})), ["fact v0 9 1"]);
    assert_eq!(reductions(&items, 12, order), ["turn"]);
}

#[test]
fn item_caps_hold_even_when_the_payload_fits() {
    let capped =
        |id, slot, cap: u64| item(id, slot, both(sized(9, &[2, 4]), json!({"token_budget": cap})));
    let items = [
        capped("exact", Knowledge, 9),
        capped("shrunk", Knowledge, 4),
        capped("hopeless", Knowledge, 1),
        capped("droppable", Examples, 4),
    ];
    assert_eq!(reductions(&items, 900, json!({})), ["hopeless", "droppable", "shrunk v1 9 4"]);
}

#[test]
fn a_slot_cap_counts_every_occurrence_and_ignores_the_floor() {
    let items = [item("a", Knowledge, sized(6, &[3, 5]))];
    let changes = both(
        slot_rules(Knowledge, json!({"max_tokens": 9, "min_tokens": 50})),
        json!({"profile": {"placement": placing(&[Instructions, Knowledge, Query, Knowledge])}}),
    );
    assert_eq!(reductions(&items, 900, changes), ["a v0 6 3", "a v0 6 3"]);
}

#[test]
fn a_floor_freezes_its_slot_at_the_first_reduction_that_it_withholds() {
    let items = [
        item("a-small", Examples, sized(1, &[])),
        item("b-large", Examples, sized(5, &[])),
        item("fact", Knowledge, json!({})),
    ];
    let floor = |tokens: u64| slot_rules(Examples, json!({"min_tokens": tokens}));
    assert_eq!(reductions(&items, 12, floor(1)), ["b-large"]);
    assert_eq!(reductions(&items, 12, floor(2)), ["fact"]);
}

#[test]
fn the_margin_rounds_up() {
    let items = [item("fact", Knowledge, json!({}))];
    let margin = |percent: u64| json!({"budget": {"margin_percent": percent}});
    assert!(reductions(&items, 5, margin(8)).is_empty());
    assert_eq!(reductions(&items, 5, margin(9)), ["fact"]);
}
