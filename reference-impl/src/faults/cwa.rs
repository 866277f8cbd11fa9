//! Faults in the CWA assembler.

use std::sync::Arc;

use ra_bench_schemas::digest::sha256_hex;
use ra_bench_schemas::json;
use serde_json::{Value, json};

use super::Fault;
use super::fields::{set, unset};
use super::rules::remove;
use crate::Reference;
use crate::cwa::{Assembly, Rules};

#[rustfmt::skip]
pub const FAULTS: &[Fault] = &[
    Fault::new("any-authority-admitted", &["R-1"], |r| remove(&mut rules(r).item, &["authority_not_allowed"])),
    Fault::new("missing-fields-in-reverse", &["R-21"], |r| rules(r).candidate[1..11].reverse()),
    Fault::new("admission-rules-in-reverse", &["R-21"], |r| rules(r).item.reverse()),
    Fault::new("duplicate-ids-admitted", &["R-2"], |r| remove(&mut rules(r).item, &["duplicate_item_id"])),
    Fault::new("scope-ignored", &["R-2"], |r| remove(&mut rules(r).item, &["out_of_scope"])),
    Fault::new("future-items-admitted", &["R-2"], |r| remove(&mut rules(r).item, &["future_freshness"])),
    Fault::new("fractions-of-seconds-cut", &["R-2"], |r| each_item(r, |item| cut_fraction(item.get_mut("freshness")))),
    Fault::new("age-ignored", &["R-3"], |r| remove(&mut rules(r).item, &["not_eligible"])),
    Fault::new("default-overrides-ignored", &["R-3"], |r| misreading(r, |s| unset(s, "/route_policy/default_overrides"))),
    Fault::new("required-slots-optional", &["R-4"], |r| remove(&mut rules(r).before_fitting, &["required_slot_missing"])),
    Fault::new("conflict-policy-ignored", &["R-6"], |r| each_item(r, |item| set(item, "/conflict_policy", json!("escalate")))),
    Fault::new("every-turn-is-the-users", &["R-7"], |r| altering(r, |a| replace_in_payload(a, r#"speaker=\"assistant\""#, r#"speaker=\"user\""#))),
    Fault::new("markup-not-escaped", &["R-7"], |r| altering(r, |a| replace_in_payload(a, "&lt;", "<"))),
    Fault::new("stale-state-admitted", &["R-8"], |r| remove(&mut rules(r).item, &["stale_state"])),
    Fault::new("expired-items-admitted", &["R-9"], |r| remove(&mut rules(r).item, &["expired"])),
    Fault::new("producer-rows-dropped", &["R-9"], |r| altering(r, |a| keep_rows(a, "excluded", |row| row["stage"] != "producer"))),
    Fault::new("unmarked-content-admitted", &["R-10"], |r| remove(&mut rules(r).item, &["untrusted_content_unmarked"])),
    Fault::new("untrusted-governance-admitted", &["R-10"], |r| remove(&mut rules(r).item, &["untrusted_in_governance"])),
    Fault::new("unresolved-conflicts-pass", &["R-11"], |r| remove(&mut rules(r).before_fitting, &["conflict_unresolved"])),
    Fault::new("groups-may-overlap", &["R-11"], |r| remove(&mut rules(r).snapshot, &["one_group_per_item"])),
    Fault::new("answers-from-nothing", &["R-12"], |r| remove(&mut rules(r).after_fitting, &["evidence_required"])),
    Fault::new("threshold-ignored", &["R-13"], |r| remove(&mut rules(r).item, &["below_threshold"])),
    Fault::new("any-producer-any-slot", &["R-14", "R-15"], |r| remove(&mut rules(r).item, &["producer_slot_not_allowed"])),
    Fault::new("any-capability-admitted", &["R-15"], |r| remove(&mut rules(r).item, &["capability_not_allowed"])),
    Fault::new("items-raise-their-tier", &["R-16"], |r| remove(&mut rules(r).item, &["tier_upgrade_not_allowed"])),
    Fault::new("margin-ignored", &["R-16"], |r| misreading(r, |s| unset(s, "/budget/margin_percent"))),
    Fault::new("budget-one-short", &["R-16"], |r| misreading(r, |s| shift_budget(s, -1.0))),
    Fault::new("budget-one-over", &["R-16"], |r| misreading(r, |s| shift_budget(s, 1.0))),
    Fault::new("fitting-order-ignored", &["R-16"], |r| misreading(r, |s| unset(s, "/route_policy/fitting_order"))),
    Fault::new("protected-overflow-passes", &["R-17"], |r| remove(&mut rules(r).before_fitting, &["protected_content_over_budget"])),
    Fault::new("refusal-has-a-payload", &["R-17"], |r| altering(r, |a| a.payload = Some(a.payload.take().unwrap_or_default()))),
    Fault::new("variants-tie-to-the-later", &["R-18"], |r| each_item(r, |item| item.get_mut("variants").and_then(Value::as_array_mut).into_iter().for_each(|all| all.reverse()))),
    Fault::new("evaluation-unchecked", &["R-19"], |r| misreading(r, |s| set(s, "/profile/evaluation", json!({"status": "unevaluated", "suite": null, "date": null, "result": null, "artifact": null})))),
    Fault::new("profile-of-another-route", &["R-20"], |r| remove(&mut rules(r).snapshot, &["profile_matches_route"])),
    Fault::new("unplaced-items-vanish", &["R-20"], |r| remove(&mut rules(r).item, &["slot_unplaced"])),
    Fault::new("defaults-not-traced", &["R-22"], |r| altering(r, |a| keep_rows(a, "defaults_filled", |_| false))),
    Fault::new("digest-of-the-bytes", &["R-22", "R-23"], digest_of_the_bytes),
    Fault::new("duplicates-kept", &["R-24"], |r| remove(&mut rules(r).thinning, &["duplicate_content"])),
    Fault::new("stale-observations-kept", &["R-25"], |r| remove(&mut rules(r).thinning, &["superseded"])),
    Fault::new("sources-not-capped", &["R-26"], |r| remove(&mut rules(r).thinning, &["source_diversity_cap"])),
    Fault::new("thinning-in-reverse", &["R-26"], |r| rules(r).thinning.reverse()),
];

fn rules(reference: &mut Reference) -> &mut Rules {
    &mut reference.cwa.rules
}

fn altering(reference: &mut Reference, alter: fn(&mut Assembly)) {
    let inner = reference.cwa.assembler.clone();
    reference.cwa.assembler = Arc::new(move |rules, snapshot| {
        let mut assembly = inner(rules, snapshot)?;
        alter(&mut assembly);
        Ok(assembly)
    });
}

/// Decides on another snapshot than it was given. What the trace only repeats stays right, so that
/// it takes a different decision to show the fault.
fn misreading(reference: &mut Reference, misread: impl Fn(&mut Value) + Send + Sync + 'static) {
    let inner = reference.cwa.assembler.clone();
    reference.cwa.assembler = Arc::new(move |rules, bytes| {
        let Some(mut snapshot) = json::parse(bytes).ok().filter(Value::is_object) else {
            return inner(rules, bytes);
        };
        misread(&mut snapshot);
        let mut assembly = inner(rules, snapshot.to_string().as_bytes())?;
        if let Ok(right) = inner(rules, bytes) {
            for part in ["budget", "context"] {
                assembly.trace[part] = right.trace[part].clone();
            }
        }
        Ok(assembly)
    });
}

fn each_item(reference: &mut Reference, misread: fn(&mut Value)) {
    misreading(reference, move |snapshot| {
        let batches = snapshot["batches"].as_array_mut().into_iter().flatten();
        batches
            .filter_map(|batch| batch.get_mut("items")?.as_array_mut())
            .flatten()
            .for_each(misread);
    });
}

fn shift_budget(snapshot: &mut Value, by: f64) {
    if let Some(input) = snapshot["budget"]["input"].as_f64().filter(|input| *input > 0.0) {
        snapshot["budget"]["input"] = json!(input + by);
    }
}

fn cut_fraction(instant: Option<&mut Value>) {
    if let Some(Value::String(text)) = instant
        && let Some((whole, rest)) = text.split_once('.')
    {
        *text = format!("{whole}{}", rest.trim_start_matches(|c: char| c.is_ascii_digit()));
    }
}

fn replace_in_payload(assembly: &mut Assembly, from: &str, to: &str) {
    if let Some(payload) = &mut assembly.payload {
        *payload = String::from_utf8_lossy(payload).replace(from, to).into_bytes();
    }
}

fn keep_rows(assembly: &mut Assembly, list: &str, keep: fn(&Value) -> bool) {
    assembly.trace[list].as_array_mut().into_iter().for_each(|rows| rows.retain(keep));
}

fn digest_of_the_bytes(reference: &mut Reference) {
    let inner = reference.cwa.assembler.clone();
    reference.cwa.assembler = Arc::new(move |rules, snapshot| {
        let mut assembly = inner(rules, snapshot)?;
        assembly.trace["context"]["snapshot_digest"] = sha256_hex(snapshot).into();
        Ok(assembly)
    });
}
