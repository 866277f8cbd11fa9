use ra_bench_schemas::cwa::Slot::{self, *};
use ra_bench_schemas::protocol::cwa::Component;
use serde_json::{Value, json};

use super::fixture::*;
use crate::cwa::{Error, assemble};

/// The path of each problem.
fn rejected_at(changes: Value) -> Vec<String> {
    match run(&snapshot(&[], changes)) {
        Err(Error::Rejected(problems)) => problems
            .iter()
            .map(|problem| problem.to_string().split_once(": ").unwrap().0.into())
            .collect(),
        other => panic!("not rejected: {other:?}"),
    }
}

fn batch(items: Value, excluded: Value) -> Value {
    json!({"producer": {"id": "p", "kind": "policy"}, "items": items, "excluded": excluded})
}

#[test]
fn text_that_is_not_i_json_is_rejected() {
    let valid = snapshot(&[], json!({})).to_string();
    for member in [r#""x":"\udc00""#, r#""x":1e999"#, r#""body":"twice""#] {
        let text = valid.replacen(r#""body""#, &format!(r#"{member},"body""#), 1);
        assert!(matches!(assemble(text.as_bytes()), Err(Error::Rejected(_))), "{member}");
    }
}

#[test]
fn a_wrong_shape_is_rejected_with_its_path() {
    let route = |changes| json!({"route_policy": changes});
    let evaluation = |changes| json!({"profile": {"evaluation": changes}});
    let step = json!({"slot": Memory, "action": "omit"});
    for (changes, path) in [
        (json!({"extra": 1}), "$.extra"),
        (json!({"conflicts": null}), "$.conflicts"),
        (json!({"scope": {"planet": "x"}}), "$.scope.planet"),
        (json!({"tokenizer": "\u{feff}"}), "$.tokenizer"),
        (json!({"budget": [1, 2]}), "$.budget"),
        (json!({"budget": {"input": -1}}), "$.budget.input"),
        (json!({"budget": {"margin_percent": 101}}), "$.budget.margin_percent"),
        (json!({"profile": {"spec": "cwa/1"}}), "$.profile.spec"),
        (evaluation(json!({"date": "2030-02-29"})), "$.profile.evaluation.date"),
        (evaluation(json!({"status": "evaluated"})), "$.profile.evaluation.suite"),
        (route(json!({"fitting_order": [step, step]})), "$.route_policy.fitting_order[1]"),
        (route(json!({"facts": {" ": {}}})), r#"$.route_policy.facts[" "]"#),
        (
            route(json!({"default_overrides": {"state.user": {}}})),
            r#"$.route_policy.default_overrides["state.user"]"#,
        ),
        (
            route(json!({"tier_upgrades": {"state.user": "droppable"}})),
            r#"$.route_policy.tier_upgrades["state.user"]"#,
        ),
        (
            slot_rules(Knowledge, json!({"min_included": 1})),
            r#"$.route_policy.slots["evidence.knowledge"].min_included"#,
        ),
        (json!({"batches": [batch(json!([{}, 7]), json!([]))]}), "$.batches[0].items[1]"),
        (json!({"conflicts": [{"id": "g", "kind": "fact"}]}), "$.conflicts[0].fact"),
    ] {
        assert_eq!(rejected_at(changes), [path]);
    }
}

#[test]
fn a_producers_row_needs_a_known_reason_and_a_kept_item_from_its_batch() {
    for (changes, member) in [
        (json!({"reason": "missing_field: "}), ".reason"),
        (json!({"reason": "evidence_required"}), ".reason"),
        (json!({"stage": "assembler"}), ".stage"),
        (json!({"reason": "superseded"}), ".superseded_by"),
        (json!({"duplicate_of": "kept"}), ".duplicate_of"),
        (json!({"reason": "duplicate_content", "duplicate_of": "absent"}), ""),
    ] {
        let row = both(json!({"item_id": "x", "reason": "expired", "stage": "producer"}), changes);
        let changes = json!({"batches": [batch(json!([{"id": "kept"}]), json!([row]))]});
        assert_eq!(rejected_at(changes), [format!("$.batches[0].excluded[0]{member}")]);
    }
}

#[test]
fn every_broken_cross_reference_is_listed() {
    let changes = json!({
        "batches": [
            batch(json!([{"id": "a"}, {"id": "b"}]), json!([])),
            batch(json!([]), json!([])),
        ],
        "conflicts": [
            {"id": "g", "kind": "instruction", "items": ["a", "ghost"]},
            {"id": "g", "kind": "fact", "fact": "undefined", "items": ["a", "b"]},
        ],
        "route_policy": {"version": "2", "parser": true},
        "profile": {"placement": placing(&[Instructions, Query])},
    });
    assert_eq!(
        rejected_at(changes),
        [
            "$.batches[1]",
            "$.conflicts[1]",
            "$.conflicts[0].items[1]",
            "$.conflicts[1].items[0]",
            "$.conflicts[1]",
            "$.profile.route_policy_version",
            "$.profile.placement",
        ]
    );
}

#[test]
fn the_renderer_must_be_able_to_realize_the_profile() {
    let check = |renderer: &str, index: usize, slot: Slot, wrap: &str| {
        let mut placement = placing(&[Instructions, Query]);
        placement.as_array_mut().unwrap().insert(index, json!({"slot": slot, "wrap": wrap}));
        let profile = json!({"placement": placement});
        // A tokenizer that we lack must not hide the problem.
        let changes = json!({"renderer": renderer, "tokenizer": "other", "profile": profile});
        assert_eq!(rejected_at(changes), [format!("$.profile.placement[{index}]")]);
    };
    check("fixture-xml/v1", 0, Examples, "system");
    check("fixture-xml/v1", 0, Examples, "xml:1");
    check("cwa-messages/v1", 0, Memory, "system");
    check("cwa-messages/v1", 0, Examples, "tools");
    check("cwa-message-blocks/v1", 1, Examples, "system");
}

#[test]
fn unknown_components_are_unsupported_not_rejected() {
    let missing = vec![Component::Tokenizer("t/v9".into()), Component::Renderer("r/v9".into())];
    let changes = json!({"tokenizer": "t/v9", "renderer": "r/v9"});
    assert_eq!(run(&snapshot(&[], changes)), Err(Error::Unsupported(missing)));
}

#[test]
fn a_snapshot_that_multiplies_its_texts_is_too_large_not_rejected() {
    let placement = placing(&[[Instructions, Query], [Memory; 2]].concat().repeat(500));
    let long = [item("long", Memory, sized(200_000, &[]))];
    let placed_often = snapshot(&long, json!({"profile": {"placement": placement}}));
    assert_eq!(run(&placed_often), Err(Error::TooLarge));

    let many = Vec::from_iter((0..1000).map(|id| item(&id.to_string(), Memory, json!({}))));
    let overrides = json!({"interaction.memory": {"eligibility": words(200_000)}});
    let overridden = snapshot(&many, json!({"route_policy": {"default_overrides": overrides}}));
    assert_eq!(run(&overridden), Err(Error::TooLarge));
}
