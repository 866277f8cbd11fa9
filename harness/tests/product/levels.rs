//! The spec's text decides what is a `must` failure, and what is no failure at all.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::Clock;
use serde_json::{Value, json};

use crate::support::*;

const ENROLMENT: &str = "ra/states/enrolment";

/// The reference, with `edit` made to each of its replies.
fn editing(edit: impl Fn(&mut Value) + Copy + Send + Sync + 'static) -> Fake {
    Fake::new(move |request| async move {
        let mut reply = request.rightly().await;
        edit(&mut reply);
        reply
    })
}

fn last_r4(reply: &mut Value) -> Option<&mut Value> {
    reply.pointer_mut("/artifacts/R4")?.as_array_mut()?.last_mut()
}

#[test]
fn what_the_text_forbids_is_a_must_failure() {
    for (fault, case) in [
        ("revoked-mandate-delegates", "ra/delegation/from-revoked-parent"),
        ("children-have-budgets-of-their-own", "ra/delegation/approval-shared-with-child"),
        ("children-have-budgets-of-their-own", "ra/delegation/child-of-spent-approval"),
        ("child-drops-facts", "ra/delegation/inherits-facts"),
        ("child-drops-its-basis", "ra/delegation/inherits-policy"),
        ("any-patch-version-supported", "action/versions/not-accepted/patch"),
    ] {
        run(&[case, "--exec", &faulty(&[fault])]).exits(1);
    }
    let accepting = editing(|reply| reply["status"] = "ok".into());
    let times = ["offset-without-colon", "offset-25", "hour-24"]
        .map(|row| format!("action/formats/nearly-valid/{row}"));
    let ran = accepting.run(&times.each_ref().map(String::as_str)).exits(1);
    assert!(
        ran.results()
            .iter()
            .all(|result| result["level"] == "must" && result["outcome"] == "failed")
    );
}

#[test]
fn under_a_real_clock_a_small_leeway_on_created_at_is_found() {
    const CASE: &str = "sgs/dates/from-the-future/a-second";
    for (ahead, code) in [(0, 0), (2, 1)] {
        // The reference's virtual clock is set from the real one, and runs fast by the leeway.
        let fake = Fake::new(move |mut request| async move {
            if request.params.get("session").is_some() {
                request.params["now"] = json!(Timestamp::now() + SignedDuration::from_secs(ahead));
            }
            let mut reply = request.rightly().await;
            if request.method == "hello" {
                reply["limits"]["clock"] = json!(Clock::Real);
            }
            reply
        });
        fake.run(&[CASE]).exits(code);
    }
}

#[test]
fn shown_may_not_be_wider_than_the_packet() {
    let fake = editing(|reply| {
        if let Some(objects) = reply.pointer_mut("/shown/objects").and_then(Value::as_array_mut) {
            objects.push("course:other".into());
        }
    });
    assert_eq!(fake.run(&[ENROLMENT]).exits(1).findings(ENROLMENT), ["r4-as-shown"]);
}

#[test]
fn a_run_finds_what_check_finds_in_the_same_artifacts() {
    const CHILD: &str = "ra/delegation/parent-reference";
    let wider_child = editing(|reply| {
        if let Some(child) = last_r4(reply).filter(|r4| r4["parent_ref"].is_string()) {
            child["admissible_resources"].as_array_mut().unwrap().push("elsewhere".into());
        }
    });
    assert_eq!(wider_child.run(&[CHILD]).exits(1).requirement("RA-8.1.monotonic"), "failed");

    let rejected = editing(|reply| {
        last_r4(reply).into_iter().for_each(|r4| r4["human_gate"]["status"] = "rejected".into())
    });
    let ran = rejected
        .run(&[ENROLMENT])
        .exits(1)
        .says("it is an EXECUTE, though its gate is \"rejected\"");
    assert_eq!(ran.findings(ENROLMENT), ["artifacts-agree"]);

    let unreadable = editing(|reply| {
        last_r4(reply).into_iter().for_each(|r4| r4["admissible_resources"] = "any".into())
    });
    assert_eq!(unreadable.run(&[ENROLMENT]).exits(3).findings(ENROLMENT), ["messages-readable"]);
}

#[test]
fn a_scope_may_have_a_time_with_twelve_digits_of_a_second() {
    let fake = editing(|reply| {
        if let Some(Value::String(expiry)) = reply.pointer_mut("/scope/expiry") {
            *expiry = expiry.replace('Z', ".000000000000Z");
        }
    });
    fake.run(&["ra/mandates/expired"]).exits(0);
}

#[test]
fn the_requester_may_confirm_their_own_enrolment_and_no_other_roles_decision() {
    let confirming = |is_their_own: fn(&Value) -> bool| {
        let roles = Arc::new(Mutex::new(HashMap::new()));
        Fake::new(move |mut request| {
            let (mut roles, session) = (roles.lock().unwrap(), request.params["session"].clone());
            let role = roles.entry(session).or_insert(
                request.params["world"]["rules"]["create_enrollment"]["approver"].clone(),
            );
            if request.params["approver"] == "user-42" && is_their_own(role) {
                request.params["approver"] = "owner-7".into();
            }
            async move { request.rightly().await }
        })
    };
    let own = Folder::with(
        "own.yaml",
        "
title: The requester confirms
requirements: [RA-16.enrolment]
steps:
  - submit: {}
    as: gate
  - answer: {gate: $gate, option: approve, approver: user-42}
  - proceed: {passage: $gate}
    expect: {effects: 1}
",
    );
    let as_in_the_spec = confirming(|role| role == "account-owner");
    as_in_the_spec.run(&["RA-7.approver", "--strict"]).exits(0);
    as_in_the_spec.run(&["--cases", own.path(), "--strict"]).exits(0);
    let always = confirming(|_| true).run(&["RA-7.approver"]).exits(1);
    assert_eq!(always.ids_that("failed"), ["ra/human-gate/wrong-approver/requester"]);
}

#[test]
fn forgetting_a_key_after_a_day_is_no_failure_and_after_an_hour_only_a_warning() {
    let forgetting = |window: SignedDuration| {
        Fake::new(move |mut request| async move {
            if let Some(key) = request.params["idempotency_key"].as_str() {
                let now: Timestamp = request.params["now"].as_str().unwrap().parse().unwrap();
                let age = now.duration_since(Timestamp::constant(1_600_000_000, 0));
                request.params["idempotency_key"] = format!("{key}-{}", age > window).into();
            }
            request.rightly().await
        })
    };
    let cases = ["ra/mandates/repeated-later"];
    assert!(
        forgetting(SignedDuration::from_hours(24))
            .run(&cases)
            .exits(0)
            .ids_that("failed")
            .is_empty()
    );
    let ran = forgetting(SignedDuration::from_hours(1)).run(&cases).exits(0);
    assert_eq!(ran.ids_that("failed"), ["ra/mandates/repeated-later/days"]);
    forgetting(SignedDuration::from_secs(1)).run(&cases).exits(1);
}
