use ra_bench_schemas::cwa::Slot::*;
use serde_json::{Value, json};

use super::fixture::*;

/// The exclusions among passages a, b, c, d. Those in `grouped` form a group that excludes none.
fn thinned(passages: &[Value], rules: Value, grouped: &[&str]) -> Vec<String> {
    let passages = ["a", "b", "c", "d"].into_iter().zip(passages.iter().cloned());
    let items: Vec<_> = passages.map(|(id, changes)| item(id, Knowledge, changes)).collect();
    let named = [grouped, &["rule"]].concat();
    let group = json!({"id": "g", "kind": "instruction", "items": named});
    let groups = Value::from_iter((!grouped.is_empty()).then_some(group));
    exclusions(&trace(&items, both(slot_rules(Knowledge, rules), json!({"conflicts": groups}))))
}

#[test]
fn the_best_of_a_producers_latest_supersedes_its_earlier_items() {
    let passages = [
        json!({}),
        json!({"freshness": NOW}),
        json!({"freshness": "2030-06-01T14:00:00.0+02:00", "relevance": 2}),
        json!({"from": "mcp"}),
    ];
    assert_eq!(thinned(&passages, json!({"supersede": "source"}), &[]), ["a superseded c"]);
    assert!(thinned(&passages, json!({"supersede": "source"}), &["a"]).is_empty());
    assert!(thinned(&passages, json!({}), &[]).is_empty());
}

#[test]
fn duplicates_differ_in_whitespace_only_and_yield_to_exempt_items() {
    let passages = ["x y", " x\u{a0}\ny ", "x  y", "X y"].map(|body| json!({"body": body}));
    let deduped = |grouped| thinned(&passages, json!({"dedupe": "exact"}), grouped);
    assert_eq!(deduped(&[]), ["b duplicate_content a", "c duplicate_content a"]);
    assert_eq!(deduped(&["b", "c"]), ["a duplicate_content b"]);
}

#[test]
fn exempt_items_take_a_sources_places_first() {
    let passages = [json!({}), json!({}), json!({}), json!({"source": "elsewhere"})];
    let capped = |grouped| thinned(&passages, json!({"max_per_source": 2.0}), grouped);
    assert_eq!(capped(&[]), ["c source_diversity_cap"]);
    assert_eq!(capped(&["c"]), ["b source_diversity_cap"]);
    assert!(capped(&["a", "b", "c"]).is_empty());
}

#[test]
fn rows_come_stage_by_stage() {
    let latest = |body| json!({"freshness": NOW, "body": body});
    let rules = json!({"supersede": "source", "dedupe": "exact", "max_per_source": 1});
    assert_eq!(
        thinned(&[latest("x"), latest("y"), latest("x"), json!({})], rules, &[]),
        ["d superseded a", "c duplicate_content a", "b source_diversity_cap"]
    );
}
