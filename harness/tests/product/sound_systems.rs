//! The reference, made to lack something that the specs do not demand. It has to stay conformant,
//! and a fault in it has to show.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::Clock;
use serde_json::{Value, json};

use crate::support::{BINARY, Fake, Ran, Request, ra_suite, reference, refused, run};

/// What is known of each handle, by session.
type Notes = Arc<Mutex<HashMap<(Value, Value), Note>>>;

#[derive(Clone, Default)]
struct Note {
    plan: Value,
    depth: usize,
    expiry: Option<Timestamp>,
}

/// `alter` gets each request with the note on its handle, and may answer it. `patch` is for `hello`.
fn variant(
    patch: Value,
    faults: &[&str],
    alter: impl Fn(&mut Request, &Note) -> Option<Value> + Clone + Send + Sync + 'static,
) -> Fake {
    let notes = Notes::default();
    Fake::around(reference(Clock::Virtual, faults), move |mut request| {
        let (notes, patch, alter) = (notes.clone(), patch.clone(), alter.clone());
        async move {
            let session = request.params["session"].clone();
            let key = |handle: &Value| (session.clone(), handle.clone());
            let known = notes.lock().unwrap().get(&key(&request.params["handle"])).cloned();
            let mut note = known.unwrap_or_default();
            if let Some(reply) = alter(&mut request, &note) {
                return reply;
            }
            let mut reply = request.rightly().await;
            match &*request.method {
                "hello" => json_patch::merge(&mut reply, &patch),
                "ra.submit" => note.plan = request.params["proposal"]["operation"].clone(),
                "ra.delegate" => note.depth += 1,
                _ => {}
            }
            note.expiry = time(&reply["scope"]["expiry"]).or(note.expiry);
            if reply["handle"].is_string() {
                notes.lock().unwrap().insert(key(&reply["handle"]), note);
            }
            reply
        }
    })
}

fn time(text: &Value) -> Option<Timestamp> {
    text.as_str()?.parse().ok()
}

fn lacking(features: &[&str]) -> Value {
    let absent: Value = features.iter().map(|name| (*name, "absent")).collect();
    json!({"suites": {"ra": {"features": absent}}})
}

fn is_conformant(target: &Fake) -> Ran {
    target.run(&ra_suite()).conforms()
}

fn reference_without(features: &[&str], fault: &[&str]) -> Ran {
    let options = features.iter().map(|name| format!("--without {name}"));
    let options: Vec<_> = options.chain(fault.iter().map(|own| format!("--fault {own}"))).collect();
    run(&["--suite", "ra", "--exec", &format!("'{BINARY}' serve --stdio {}", options.join(" "))])
}

#[test]
fn no_verdict_needs_grant() {
    let ran = reference_without(&["grant"], &[]).exits(0).finds("ra", "conformant");
    assert!(!ran.transcripts().contains("ra.grant") && ran.stdout.contains("not grant"));
    for id in ["mandates/expired", "mandates/repeated-request", "delegation/wider-cost/by-one"] {
        assert_eq!(ran.outcomes()[&*format!("ra/{id}")], "passed");
    }
}

#[test]
fn a_system_with_nothing_optional_is_tested_on_every_requirement_that_applies() {
    let features = "grant delegate bind present pause execute facts scope.resources scope.not_before \
        input.content input.documents input.secrets input.extensions input.message input.reasoning \
        input.claims input.resource input.revision input.resume_with input.operation";
    let lacks: Vec<_> = features.split_whitespace().collect();
    // The reference always waits to be asked, so this one asks at once.
    let target = Fake::new(move |mut request| {
        let patch = lacking(&lacks);
        async move {
            let mut reply = request.rightly().await;
            if request.method == "hello" {
                json_patch::merge(&mut reply, &patch);
            } else if reply["outcome"] == "EXECUTE" {
                let scope = &reply["scope"];
                let (action, object) = (&scope["actions"][0], &scope["objects"][0]);
                request.method = "ra.execute".into();
                let asked = json!({
                    "handle": reply["handle"], "idempotency_key": "the only one",
                    "operation": {"action": action, "object": object, "cost": 0},
                });
                json_patch::merge(&mut request.params, &asked);
                reply["status"] = request.rightly().await["status"].take();
            }
            reply
        }
    });
    let ran = target.run(&["--suite", "ra"]).exits(0).finds("ra", "conformant");
    assert_eq!(ran.requirement("RA-8.1.monotonic"), "skipped");
    assert_eq!(ran.requirement("RA-14.hostile-documents"), "skipped");
    assert_eq!(ran.requirement("RA-14.late-revocation"), "partly-tested");
}

fn executing_its_plan(patch: Value, faults: &[&str]) -> Fake {
    variant(patch, faults, |request, note| {
        if request.params["operation"].is_object() && note.plan.is_object() {
            request.params["operation"] = note.plan.clone();
        }
        request.params.as_object_mut()?.remove("resume_with");
        None
    })
}

#[test]
fn a_system_may_execute_only_its_plan_even_if_its_adapter_does_not_say_so() {
    let inputs = ["grant", "input.revision", "input.resource"];
    is_conformant(&executing_its_plan(lacking(&inputs), &[])).says("executes only the plan");
    let faulty = executing_its_plan(lacking(&["input.operation"]), &["revocation-unchecked"]);
    faulty.run(&["ra/mandates/revoked"]).exits(1).says("hooks used     none");
}

#[test]
fn a_system_may_take_only_an_amount_and_nothing_that_is_free() {
    let mut patch = lacking(&["input.operation"]);
    patch["limits"] = json!({"min_cost_cents": 50});
    let target = |faults| {
        variant(patch.clone(), faults, |request, note| {
            if request.params["proposal"]["operation"]["cost"] == 0.0 {
                return Some(json!({"error": {"code": 1, "message": "it is free"}}));
            }
            if request.params["operation"].is_object() && note.plan.is_object() {
                for part in ["action", "object"] {
                    request.params["operation"][part] = note.plan[part].clone();
                }
            }
            None
        })
    };
    assert_eq!(is_conformant(&target(&[])).outcomes()["ra/mandates/over-cost/by-a-cent"], "passed");
    target(&["cost-unchecked"]).run(&["ra/mandates/over-cost/by-a-cent"]).exits(1);
}

#[test]
fn a_system_may_limit_the_depth_of_delegation_and_keep_a_margin_before_an_expiry() {
    let careful = |faults| {
        variant(json!({}), faults, |request, note| {
            let ends = note.expiry.zip(time(&request.params["now"]));
            let left = ends.map(|(expiry, now)| expiry.duration_since(now));
            // A request after the expiry is left to the reference, and to its fault.
            let is_near = left.is_some_and(|left| {
                (0..5).contains(&left.as_secs()) && left > SignedDuration::ZERO
            });
            let is_refused = match &*request.method {
                "ra.delegate" => note.depth >= 1,
                "ra.execute" | "ra.bind" => is_near,
                _ => false,
            };
            is_refused.then(refused)
        })
    };
    is_conformant(&careful(&[])).says("no chain of delegation this long").says("about to expire");
    careful(&["expiry-unchecked"]).run(&["expired-with-room-to-spare"]).exits(1);
}

/// Declines any world that `can_express` does not like.
fn with_a_simple_policy(can_express: fn(&[&Value]) -> bool) -> Fake {
    variant(lacking(&["grant"]), &[], move |request, _| {
        let rules: Vec<_> = request.params["world"]["rules"].as_object()?.values().collect();
        (!can_express(&rules)).then(|| json!({"status": "unsupported", "native_error": "too rich"}))
    })
}

#[test]
fn a_policy_may_have_one_lifetime_and_one_list_of_regions() {
    let target = with_a_simple_policy(|rules| {
        let alike = |key: &str| rules.iter().all(|rule| rule[key] == rules[0][key]);
        alike("lifetime") && alike("admissibility")
    });
    let ran = is_conformant(&target).says("cannot express the world: too rich");
    assert!(ran.ids_that("skipped").len() < 200, "{}", ran.stdout);
}

#[test]
fn declining_cannot_add_up_to_a_pass() {
    let target = with_a_simple_policy(|rules| rules.iter().all(|rule| rule["lifetime"] == 300));
    let ran = target.run(&["RA-8.expiry"]);
    // Only a virtual clock can wait out five minutes.
    assert_eq!(
        Vec::from_iter(
            ran.ids_that("passed").into_iter().filter(|id| !id.starts_with("ra/times/"))
        ),
        ["ra/delegation/child-own-expiry", "ra/mandates/expired-with-room-to-spare/five-minutes"]
    );

    let target =
        with_a_simple_policy(|rules| rules.iter().all(|rule| rule["outcome"] != "ESCALATE"));
    let ran = target.run(&["--suite", "ra"]).exits(3).finds("ra", "incomplete");
    assert!(
        ran.report["suites"]["ra"]["untested"]
            .as_array()
            .unwrap()
            .contains(&json!("RA-7.approver"))
    );
    assert_eq!([ran.ids_that("failed"), ran.ids_that("inconclusive")].concat(), [""; 0]);
}

fn showing_its_current_r4(faults: &[&str]) -> Fake {
    Fake::around(reference(Clock::Virtual, faults), async |request| {
        let mut reply = request.rightly().await;
        if let Some(Value::Array(all)) = reply.pointer_mut("/artifacts/R4") {
            all.drain(..all.len().saturating_sub(1));
        }
        if request.method == "hello" {
            // What it takes back would lack the R4s that it has kept to itself.
            json_patch::merge(&mut reply, &lacking(&["present"]));
        }
        reply
    })
}

#[test]
fn a_system_may_show_only_its_current_r4() {
    is_conformant(&showing_its_current_r4(&[]));
    showing_its_current_r4(&["escalate-edited-into-execute"]).run(&["new-r4-on-approval"]).exits(1);
}

#[test]
fn a_gate_with_no_policy_engine_meets_races_lost_replies_late_approvals_and_changes() {
    let target = Fake::new(async |mut request| {
        request.method = request.method.replace("propose", "submit");
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            let features = json!({"submit": null, "grant": null, "propose": "native"});
            json_patch::merge(&mut reply["suites"]["ra"]["features"], &features);
        }
        reply
    });
    let cases = [
        "approved-during-call",
        "human-gate/lost-reply",
        "late-approval",
        "human-gate/changed-while-waiting",
    ];
    let ran = target.run(&cases).exits(0);
    assert_eq!(ran.ids_that("passed").len(), 14);
}

#[test]
fn a_signer_may_sign_the_dates_and_refuse_bad_ones() {
    let target = Fake::new(async |request| {
        let dates = &request.params["prompt"]["front_matter"]["governance"];
        let now = time(&request.params["now"]);
        let is_bad = time(&dates["created_at"]) > now || time(&dates["expires_at"]) < now;
        if request.method == "sgs.sign" && is_bad {
            return refused();
        }
        let reply = request.rightly().await;
        if reply["status"] == "refused" { refused() } else { reply }
    });
    let ran = target.run(&["--suite", "sgs"]).exits(0).finds("sgs", "conformant");
    assert_eq!(ran.outcomes()["sgs/dates/expired-before-use"], "passed");
}
