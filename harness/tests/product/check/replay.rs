use std::fs::File;

use serde_json::{Value, json};

use super::saved::{check, fixture, item, merged, snapshot};
use crate::support::{Folder, project, ra_bench, ra_bench_with};

/// Has an item that expired, a duplicate, and one that does not fit.
fn busy_snapshot() -> Value {
    let mut snapshot = merged(
        &snapshot(),
        json!({"budget": {"input": 25}, "route_policy": {
            "producers": {"search": {"kind": "retrieval", "slots": ["evidence.knowledge"]}},
            "slots": {"evidence.knowledge": {"dedupe": "exact"}},
        }}),
    );
    let items = [
        ("best", json!({"relevance": 9})),
        ("copy", json!({"relevance": 8})),
        ("long", json!({"relevance": 7, "body": "word ".repeat(40)})),
        ("old", json!({"relevance": 6, "expires": "2026-03-01T12:00:00Z"})),
    ]
    .map(|(id, more)| item(id, "evidence.knowledge", "reference_only", more));
    let batch =
        json!({"producer": {"id": "search", "kind": "retrieval"}, "items": items, "excluded": []});
    snapshot["batches"].as_array_mut().unwrap().push(batch);
    let placement = json!({"slot": "evidence.knowledge", "wrap": "xml:found"});
    snapshot["profile"]["placement"].as_array_mut().unwrap().push(placement);
    snapshot
}

fn trace_of(snapshot: &Value) -> Value {
    let folder = Folder::with("snapshot", snapshot.to_string());
    let input = File::open(folder.join("snapshot")).unwrap();
    let ran =
        ra_bench_with(|command| command.args(["serve", "--once"]).stdin(input).output().unwrap());
    serde_json::from_str::<Value>(&ran.exits(0).stdout).unwrap()["trace"].take()
}

#[test]
fn a_folder_of_sound_assemblies_is_sound() {
    ra_bench(&["check", &project("harness/tests/fixtures/cwa/cases")]).exits(0).says("8 sound");
}

#[test]
fn the_earliest_stage_that_differs_is_explained() {
    let (snapshot, mut trace) = (busy_snapshot(), trace_of(&busy_snapshot()));
    check(&[&snapshot, &trace], &[]).exits(0);
    for (rule, words) in [
        (
            "R-16",
            r#"fitting, item "long": the trace says not excluded; the contract gives excluded as "over_budget""#,
        ),
        ("R-24", r#"deduplication, item "copy""#),
        ("R-9", r#"admission, item "old""#),
    ] {
        trace["excluded"].as_array_mut().unwrap().pop();
        check(&[&snapshot, &trace], &[]).faults(rule, "/excluded").says(words);
    }
}

#[test]
fn every_compared_field_counts() {
    let (snapshot, trace) = (busy_snapshot(), trace_of(&busy_snapshot()));
    for (changed, value, rule, at) in [
        ("/context/snapshot_digest", json!("0".repeat(64)), "R-22", "/context/snapshot_digest"),
        ("/profile/version", json!(2), "R-20", "/profile"),
        ("/excluded/0/reason", json!("revoked"), "R-9", "/excluded/0"),
        ("/excluded/0/slot", json!("state.user"), "R-22", "/excluded/0"),
        ("/excluded/1/duplicate_of", json!("long"), "R-24", "/excluded/1"),
        ("/defaults_filled", json!([]), "R-3", "/defaults_filled"),
        ("/refused/reason", json!("evidence_required"), "R-12", "/refused"),
        ("/included/0/tokens", json!(1), "R-21", "/included/0"),
        ("/result/input_tokens", json!(1), "R-16", "/result/input_tokens"),
        ("/trace_id", json!(" "), "R-21", "/trace_id"),
    ] {
        let mut trace = trace.clone();
        *trace.pointer_mut(changed).unwrap() = value;
        check(&[&snapshot, &trace], &[]).faults(rule, at);
    }
    let mut swapped = trace.clone();
    swapped["excluded"].as_array_mut().unwrap().swap(0, 2);
    check(&[&snapshot, &swapped], &[]).faults("R-21", "/excluded/0").says("the order of excluded");
    check(&[&snapshot, &merged(&trace, json!({"more": 1}))], &[]).faults("R-21", "/more");
    let free = json!({"trace_id": "other", "timings": {"all": 3}, "budget": {"input": 25.0}});
    check(&[&snapshot, &merged(&trace, free)], &[]).exits(0);
}

#[test]
fn a_payload_is_compared_byte_for_byte() {
    let payload = fixture("cases/two-items/expected.payload.txt");
    for (saved, words) in [
        (payload.replace('\n', "\r\n"), "only in line ends"),
        (format!("\u{feff}{payload}"), "byte order mark"),
        (format!("\u{feff}{}", payload.replace('\n', "\r\n")), "LF) and in encoding"),
        (payload.replace("close", "open"), ":5:13: finding"),
    ] {
        check(&[&snapshot(), &json!(saved)], &[]).faults("R-23", "").says(words);
        check(&[&trace_of(&snapshot()), &json!(saved)], &[]).faults("R-21", "");
    }
    let refused = merged(&snapshot(), json!({"budget": {"input": 1}}));
    check(&[&refused, &json!(payload)], &[]).faults("R-17", "");
}

#[test]
fn a_snapshot_alone_is_checked_for_validity() {
    check(&[&snapshot()], &[]).exits(0).says("digest: ");
    check(&[&busy_snapshot()], &[]).exits(0).says("excluded: 3 items");
    check(&[&merged(&snapshot(), json!({"budget": null}))], &[]).faults("R-17", "/budget");
    let elsewhere = merged(&snapshot(), json!({"profile": {"route": "other"}}));
    check(&[&elsewhere], &[]).faults("R-20", "/profile/route");
    let overflowing = snapshot().to_string().replace(":500", ":1e400");
    check(&[&json!(overflowing)], &[]).faults("R-17", "");
}

#[test]
fn what_cannot_be_replayed_is_never_sound() {
    let trace = trace_of(&busy_snapshot());
    check(&[&trace], &[]).exits(3).says("give its snapshot");
    check(&[&json!(fixture("cases/two-items/expected.payload.txt"))], &[]).exits(3);

    let snapshot = merged(&busy_snapshot(), json!({"tokenizer": "own/v1"}));
    let mut trace = merged(&trace, json!({"context": {"tokenizer": "own/v1"}}));
    check(&[&snapshot, &trace], &[]).exits(3).says("tokenizer own/v1 is not provided");
    trace["excluded"][0]["reason"] = json!("revoked");
    check(&[&snapshot, &trace], &[]).faults("R-9", "/excluded/0");
}

#[test]
fn several_assemblies_in_one_folder_are_paired_by_content() {
    let (busy, plain) = (busy_snapshot(), snapshot());
    check(&[&busy, &trace_of(&plain), &plain, &trace_of(&busy)], &[]).exits(0);
}
