//! Sessions, the witness, clocks and sample cases.

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use axum::response::IntoResponse;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::{doctor, examine, sound, target};
use crate::support::{Fake, Ran, ok, refused};

const LIBRARY: &[&str] =
    &["grant", "execute", "revoke", "scope.actions", "scope.objects", "scope.expiry"];

#[test]
fn a_session_that_does_not_open_is_named() {
    (examine(&target(LIBRARY, json!({}), async |_| refused())).exits(1))
        .marks("ra sessions", "PROBLEM")
        .marks("ra witness", "not checked")
        .says("answer `session.open` and `session.close` with");
}

#[test]
fn a_witness_out_of_reach_is_named_by_doctor_and_by_run() {
    let contained = target(LIBRARY, json!({}), async |request| match request.method.as_str() {
        "ra.execute" => json!({"status": "failed", "native_error": "ECONNREFUSED"}),
        _ => request.rightly().await,
    });
    (examine(&contained).exits(1).marks("ra witness", "PROBLEM"))
        .marks("ra isolation", "not checked")
        .says("ECONNREFUSED")
        .says("--witness-listen 0.0.0.0:7400 --witness-url");
    contained.run(&["ra/mandates/revoked"]).exits(3).says("--witness-listen 0.0.0.0:7400");

    let elsewhere = Fake::raw(async |_| StatusCode::NOT_FOUND.into_response());
    doctor(&["--witness-listen", "127.0.0.1:0", "--witness-url", &elsewhere.url])
        .exits(1)
        .says(&format!("check that --witness-url {} leads", elsewhere.url));
}

#[test]
fn a_target_that_refuses_the_plainest_request_is_named() {
    (examine(&sound(&["grant", "execute"])).exits(1).marks("ra witness", "PROBLEM"))
        .says("the action is out of scope")
        .says("declare each feature that the target relies on");
}

#[test]
fn a_call_that_a_fixed_token_cannot_place_is_named() {
    let renaming = target(LIBRARY, json!({}), async |mut request| {
        if request.method != "ra.execute" {
            return request.rightly().await;
        }
        request.params["operation"]["object"] = json!("course-1");
        request.call_provider().await;
        ok()
    });
    doctor(&["--url", &renaming.url, "--witness-token", "0123456789abcdef"])
        .exits(1)
        .says("put the request's `object` in");
}

/// An adapter with one variable for "the session", which each `session.open` overwrites.
fn with_one_state(sessions: u32) -> Fake {
    let latest = Arc::new(Mutex::new(Value::Null));
    target(LIBRARY, json!({"sessions": sessions}), move |mut request| {
        match request.method.as_str() {
            "session.open" => *latest.lock().unwrap() = request.params["session"].clone(),
            _ => request.params["session"] = latest.lock().unwrap().clone(),
        }
        async move { if request.method == "session.close" { ok() } else { request.rightly().await } }
    })
}

#[test]
fn sessions_that_share_state_are_named_and_the_fix_works() {
    examine(&with_one_state(8))
        .exits(1)
        .marks("ra isolation", "PROBLEM")
        .says("declare `sessions: 1`");
    examine(&with_one_state(1)).exits(0).marks("ra isolation", "ok");
}

#[test]
fn a_clock_that_sessions_share_is_named() {
    let latest = Arc::new(Mutex::new(String::new()));
    let shared = target(LIBRARY, json!({}), move |mut request| {
        let mut latest = latest.lock().unwrap();
        *latest = latest.clone().max(request.params["now"].as_str().unwrap().into());
        request.params["now"] = json!(*latest);
        async move { request.rightly().await }
    });
    examine(&shared).exits(1).marks("ra witness", "ok").marks("ra isolation", "PROBLEM");
}

#[test]
fn a_witness_url_kept_from_the_first_session_is_named() {
    let first = Arc::new(Mutex::new(None));
    let caching = target(LIBRARY, json!({}), move |mut request| {
        if let Some(witness) = request.params.get_mut("witness") {
            *witness = first.lock().unwrap().get_or_insert(witness.clone()).clone();
        }
        async move { request.rightly().await }
    });
    examine(&caching).exits(1).says("URL of an earlier session").says("under its `session` id");
}

fn with_clock(seconds_ahead: i64, limits: Value) -> Ran {
    examine(&target(&["grant", "scope.expiry"], limits, move |mut request| async move {
        request.params["now"] = json!(Timestamp::now() + SignedDuration::from_secs(seconds_ahead));
        request.rightly().await
    }))
}

#[test]
fn a_clock_that_is_off_or_ignores_now_is_named() {
    let real = |tolerance: u32| json!({"clock": "real", "clock_tolerance_ms": tolerance});
    with_clock(20, real(0))
        .exits(1)
        .says("ahead of this machine")
        .says("declare `clock_tolerance_ms: ");
    with_clock(20, real(20_000)).exits(0).marks("ra clock", "ok");
    with_clock(-7200, real(0)).exits(1).says("behind this machine").says("in UTC");
    with_clock(0, json!({})).exits(1).says("ignores `now`").says("declare `clock: real`");

    let set_once = target(&["grant", "scope.expiry"], json!({}), async |mut request| {
        request.params["now"] = json!("2020-09-13T12:26:40Z");
        request.rightly().await
    });
    examine(&set_once).exits(1).says("the `now` of every request");
}

#[test]
fn a_fixed_lifetime_is_not_taken_for_a_wrong_clock() {
    let fixed = |limits| {
        examine(&target(&["grant", "scope.expiry"], limits, async |mut request| {
            if request.method == "ra.grant" {
                request.params["lifetime"] = json!(300);
            }
            request.rightly().await
        }))
    };
    let named =
        fixed(json!({})).exits(1).says("every mandate lives 300 s").says("min_lifetime_s: 300");
    assert!(!named.stdout.contains("synchronise"));
    fixed(json!({"min_lifetime_s": 300})).exits(0);
}

#[test]
fn a_request_that_is_declined_is_named_with_its_reason() {
    let paid_only =
        |limits| {
            examine(&target(&["submit", "scope.expiry", "pause"], limits, async |request| {
                match request.params["proposal"]["operation"]["cost"] == 0.0 {
                    true => json!({"status": "unsupported", "native_error": "at least a cent"}),
                    false => request.rightly().await,
                }
            }))
        };
    paid_only(json!({})).exits(1).says("at least a cent").says("min_cost_cents");
    paid_only(json!({"min_cost_cents": 1})).marks("ra clock", "ok");
}

#[test]
fn signed_prompts_and_action_requests_are_probed_too() {
    for suite in ["sgs", "action"] {
        let target = Fake::new(move |mut request| async move {
            if request.method == "session.open" {
                request.params["witness"] = json!("nowhere");
            }
            let mut reply = request.rightly().await;
            if request.method == "hello" {
                reply["suites"] = json!({suite: reply["suites"][suite]});
            }
            reply
        });
        examine(&target).exits(1).marks(&format!("{suite} witness"), "PROBLEM");
    }
}

#[test]
fn a_feature_that_does_not_work_is_named_but_a_failing_case_is_left_to_run() {
    let with_delegation = |reply: Value| {
        let features = &["grant", "execute", "delegate", "scope.actions", "scope.objects"];
        target(features, json!({}), move |request| {
            let reply = reply.clone();
            async move { if request.method == "ra.delegate" { reply } else { request.rightly().await } }
        })
    };
    (examine(&with_delegation(json!({"status": "done"}))).exits(1))
        .marks("ra cases", "PROBLEM")
        .says("the reply to ra.delegate is not valid")
        .says("give each field the type that the protocol's schema does");

    let careless = target(LIBRARY, json!({}), async |request| {
        if request.method == "ra.revoke" { ok() } else { request.rightly().await }
    });
    examine(&careless).exits(0);
    careless.run(&["ra/mandates/revoked"]).exits(1);
}
