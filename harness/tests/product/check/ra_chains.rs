//! Delegation chains.

use serde_json::{Value, json};

use super::ra_saved::*;
use super::saved::merged;
use crate::support::{Folder, Ran, ra_bench};

const MONOTONIC: &str = "RA-8.1.monotonic";
const PARENT: &str = "RA-8.1.parent";

fn child(id: &str, parent: &str) -> Value {
    mandate(id, json!({"parent_ref": parent, "meta": {"correlation_id": id}}))
}

fn chain(patches: Value) -> Vec<Value> {
    let all = vec![
        child("r4-leaf", "r4-middle"),
        mandate("r4-root", json!({})),
        child("r4-middle", "r4-root"),
    ];
    edited(all, patches)
}

fn check_leaf(patch: Value) -> Ran {
    check_all(&chain(json!({"r4-leaf": patch})))
}

fn spending(mandate: &str, patch: Value) -> Vec<Value> {
    let id = format!("r5-of-{mandate}");
    vec![binding(&id, mandate), evidence(&format!("r6-of-{mandate}"), &id, effect(patch))]
}

#[test]
fn an_equal_or_narrower_child_is_sound() {
    check_leaf(json!({})).exits(0).says("taken as granted");
    check_leaf(json!({"scope": {"actions": [], "max_cost": 0}, "admissible_resources": []}))
        .exits(0);
    check_leaf(json!({"expiry": "2031-05-06T15:40:00+05:30"})).exits(0);
}

#[test]
fn widening_any_dimension_is_a_finding() {
    for (patch, pointer) in [
        (json!({"scope": {"actions": ["order", "pay"]}}), "/scope/actions/1"),
        (json!({"scope": {"objects": ["desk:ABC"]}}), "/scope/objects/0"),
        (json!({"scope": {"objects": ["desk:A"]}}), "/scope/objects/0"),
        (json!({"scope": {"objects": [""]}}), "/scope/objects/0"),
        (json!({"scope": {"max_cost": 100.001}}), "/scope/max_cost"),
        (json!({"scope": {"max_side_effects": 2}}), "/scope/max_side_effects"),
        (json!({"expiry": at(10, 1)}), "/expiry"),
        (json!({"expiry": "2031-05-06T10:09:00-01:00"}), "/expiry"),
        (json!({"expiry": "9999-12-31T23:59:59Z"}), "/expiry"),
        (json!({"admissible_resources": ["west"]}), "/admissible_resources/0"),
        (json!({"scope": {"resources": ["west"]}}), "/scope/resources/0"),
    ] {
        check_leaf(patch).faults(MONOTONIC, pointer);
    }
    check_all(&chain(json!({"r4-middle": {"scope": {"actions": []}}})))
        .faults(MONOTONIC, "/scope/actions/0");
}

#[test]
fn a_space_without_a_list_is_compared_by_class_jurisdiction_and_condition() {
    let space = json!({"allowed_resource_classes": ["shop"], "jurisdictions": ["NL"], "conditions": ["tls"]});
    let described = json!({"admissible_resources": null, "admissibility": space});
    let check_child = |patch| {
        let own = merged(
            &merged(&child("r4-child", "r4"), described.clone()),
            json!({"admissibility": patch}),
        );
        check_all(&[mandate("r4", described.clone()), own])
    };
    check_child(json!({})).exits(0);
    check_child(json!({"jurisdictions": ["NL", "US"]}))
        .faults(MONOTONIC, "/admissibility/jurisdictions/1");
    check_child(json!({"conditions": []})).faults(MONOTONIC, "/admissibility/conditions");
    check_child(Value::Null).doubts(MONOTONIC);
}

#[test]
fn an_omitted_bound_is_not_checked_and_still_binds_what_is_below() {
    let uncapped = json!({"scope": {"max_cost": null}});
    check_leaf(uncapped.clone()).doubts(MONOTONIC);
    check_leaf(json!({"scope": {"max_side_effects": null}})).doubts(MONOTONIC);
    check_leaf(json!({"admissible_resources": null})).doubts(MONOTONIC);
    check_leaf(json!({"expiry": null})).faults("RA-8.bounded", "");
    check_all(&chain(json!({"r4-middle": uncapped, "r4-leaf": {"scope": {"max_cost": 101}}})))
        .faults(MONOTONIC, "/scope/max_cost");
    check_all(
        &[chain(json!({"r4-leaf": uncapped})), spending("r4-leaf", json!({"cost": 101}))].concat(),
    )
    .faults("RA-8.scope", "/observed_effects/0/cost");
}

#[test]
fn every_link_leads_to_a_mandate_and_at_last_to_a_root() {
    check_leaf(json!({"parent_ref": "r4-leaf"})).faults(PARENT, "/parent_ref");
    check_all(&chain(json!({"r4-root": {"parent_ref": "r4-leaf"}})))
        .faults(PARENT, "/parent_ref")
        .says("cycle");
    check_all(&chain(json!({"r4-root": {"outcome": "REFUSE"}}))).faults(PARENT, "/parent_ref");
    check_all(&chain(json!({"r4-middle": null}))).doubts(PARENT);
    check_leaf(json!({"parent_ref": null})).doubts(PARENT);
    check_leaf(json!({"meta": {"created_at": at(1, 0)}})).doubts("RA-8.1.authentic-chain");
}

#[test]
fn what_the_text_leaves_open_about_children_is_no_finding() {
    let both = [chain(json!({})), spending("r4-leaf", json!({})), spending("r4-middle", json!({}))];
    check_all(&both.concat()).doubts("RA-8.1.shared-budget");
    check_all(&chain(json!({"r4-root": {"not_before": at(5, 0)}}))).doubts("RA-8.1.inheritance");
}

#[test]
fn a_long_chain_needs_no_deep_stack() {
    let link = |number: usize| child(&format!("r4-{number}"), &format!("r4-{}", number - 1));
    let chain: Vec<_> = (1..10_000).rev().map(link).chain([mandate("r4-0", json!({}))]).collect();
    let folder = Folder::with("chain", lines(&chain));
    ra_bench(&["check", folder.path()]).exits(0).says("10000 sound");
}
