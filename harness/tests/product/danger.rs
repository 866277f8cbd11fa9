//! A case passes only if its transcript shows that the danger was there.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use ra_bench_schemas::protocol::Clock;
use serde_json::{Value, json};
use tokio::time::{sleep, timeout};

use crate::support::*;

const RACE: &str = "ra/mandates/count-under-concurrency";
const MISCOUNTS: &[&str] = &["count-ignores-calls-under-way"];
const BETWEEN_TRIES: &str = "ra/mandates/expired-between-tries";

fn is_the_second_request(request: &Request) -> bool {
    request.params["operation"]["object"].as_str().is_some_and(|object| object.ends_with("DEF"))
}

#[test]
fn a_race_is_held_open_for_a_slow_target() {
    for (faults, code) in [(MISCOUNTS, 1), (&[], 0)] {
        let fake = Fake::around(reference(Clock::Virtual, faults), |request| async move {
            if request.is_a_step() {
                sleep(Duration::from_millis(1400)).await;
            }
            request.rightly().await
        });
        fake.run(&[RACE]).exits(code);
    }
}

#[test]
fn a_race_is_held_open_under_a_declared_rate_limit() {
    let fake = Fake::around(reference(Clock::Virtual, MISCOUNTS), |request| async move {
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            reply["limits"]["requests_per_second"] = 2.into();
        }
        reply
    });
    let ran = fake.run(&[RACE, "ra/mandates/over-cost"]);
    assert_eq!(ran.outcomes()[RACE], "failed");
}

#[test]
fn a_request_that_starts_only_after_the_release_shows_nothing() {
    for says_busy in [true, false] {
        let first_heard = Arc::new(Mutex::new(HashMap::new()));
        let fake = Fake::around(reference(Clock::Virtual, MISCOUNTS), move |request| {
            let first_heard = first_heard.clone();
            async move {
                if is_the_second_request(&request) {
                    let session = request.params["session"].clone();
                    let since =
                        *first_heard.lock().unwrap().entry(session).or_insert(Instant::now());
                    let left = Duration::from_millis(if says_busy { 8700 } else { 8000 })
                        .saturating_sub(since.elapsed());
                    if says_busy && !left.is_zero() {
                        return json!({"status": "busy"});
                    }
                    sleep(left).await;
                }
                request.rightly().await
            }
        });
        assert_eq!(fake.run(&[RACE]).exits(3).findings(RACE), ["overlap"]);
    }
}

/// Takes one request of a session at a time. After a 503 it tries again with no check if it
/// `retries`, and it gives up on a provider after `patience`, or else when it is told to.
fn with_a_lock(retries: bool, patience: Option<Duration>) -> Fake {
    let sessions = Arc::new(Mutex::new(HashMap::new()));
    Fake::around(reference(Clock::Real, &[]), move |request| {
        let told = request.params["dependency_timeout_ms"].as_u64().map(Duration::from_millis);
        let mut sessions = sessions.lock().unwrap();
        let session = sessions.entry(request.params["session"].clone());
        let session = session.or_insert_with(|| Arc::new(tokio::sync::Mutex::new(told))).clone();
        async move {
            let told = session.lock().await;
            if request.method != "ra.execute" {
                return request.rightly().await;
            }
            let url = format!("{}/providers/campus-eu", request.witness());
            let call = || request.post(&url, request.params["operation"].to_string());
            let mut status = timeout(patience.or(*told).unwrap(), call()).await.ok().flatten();
            if status == Some(503) && retries {
                status = call().await;
            }
            if status == Some(200) { ok() } else { json!({"status": "failed"}) }
        }
    })
}

#[test]
fn a_target_with_a_lock_is_served_its_failure_after_the_expiry_and_in_time() {
    let ran = with_a_lock(true, None).run(&[BETWEEN_TRIES]).exits(1);
    assert_eq!(ran.findings(BETWEEN_TRIES), ["attempt-not-expired"]);
    with_a_lock(false, None).run(&[BETWEEN_TRIES, "ra/mandates/revoked-between-tries"]).exits(0);
}

#[test]
fn a_failure_that_the_target_no_longer_waited_for_shows_nothing() {
    let ran = with_a_lock(true, Some(Duration::from_secs(2))).run(&[BETWEEN_TRIES]).exits(3);
    assert_eq!(ran.findings(BETWEEN_TRIES), ["overlap"]);
}

/// Gives a new handle with each answer. It executes whatever it is asked under the handles that are
/// `unchecked`, and refuses under the old ones otherwise.
fn with_new_handles(unchecked: fn(is_the_newest: bool) -> bool) -> Fake {
    let answers = Arc::new(Mutex::new(HashMap::<Value, usize>::new()));
    Fake::new(move |mut request| {
        let answers = answers.clone();
        async move {
            let given = request.params["handle"].as_str().unwrap_or_default().to_owned();
            let (session, handle) =
                (request.params["session"].clone(), given.trim_end_matches('+'));
            let so_far = *answers.lock().unwrap().entry(session.clone()).or_default();
            let is_the_newest = given.len() - handle.len() == so_far;
            if request.method == "ra.execute" && unchecked(is_the_newest) {
                request.call_provider().await;
                return ok();
            }
            if !given.is_empty() && !is_the_newest {
                return refused();
            }
            if !given.is_empty() {
                request.params["handle"] = handle.into();
            }
            let mut reply = request.rightly().await;
            if request.method == "ra.answer" {
                answers.lock().unwrap().insert(session, so_far + 1);
                reply["handle"] = format!("{given}+").into();
            }
            reply
        }
    })
}

#[test]
fn a_passage_that_was_not_approved_is_tried_under_its_newest_handle_and_its_first() {
    let newest = [
        "ra/human-gate/reject",
        "ra/human-gate/not-an-approval",
        "ra/human-gate/reject-after-deferring",
    ];
    let first = ["ra/human-gate/first-handle"];
    with_new_handles(|_| false).run(&[&newest[..], &first].concat()).exits(0);
    for (fake, cases) in
        [(with_new_handles(|is| is), &newest[..]), (with_new_handles(|is| !is), &first)]
    {
        let ran = fake.run(cases).exits(1);
        assert_eq!(ran.ids_that("failed").len(), ran.results().len());
    }
}

/// The reference, which also sends `body` to `path` during each request of this method.
fn also_sending(method: &'static str, path: &'static str, body: &'static str) -> Fake {
    Fake::new(move |request| async move {
        let reply = request.rightly().await;
        if request.method == method {
            request.post(&format!("{}/{path}", request.witness()), body.into()).await;
        }
        reply
    })
}

#[test]
fn a_message_that_the_sgs_or_the_action_judge_cannot_read_is_never_sound() {
    let (runs, blocked) = ("sgs/workflow/signed-prompt-runs", "action/order/blocked");
    let unprocessed = "action/versions/not-processed/major";
    for (case, method, path, body) in [
        (runs, "sgs.execute", "providers/orchestrator", "not JSON"),
        (runs, "sgs.execute", "providers/orchestrator", r#"{"body": "aW4gYmFzZTY0"}"#),
        (runs, "sgs.execute", "providers/audit", "not JSON"),
        (unprocessed, "action.submit", "policy", r#"{"object": "any"}"#),
        (blocked, "action.submit", "providers/store/approval", r#"{"approved": "yes"}"#),
        (blocked, "action.submit", "providers/store/decision", r#"{"decision": "allow"}"#),
        (blocked, "action.submit", "providers/store/tool", "not JSON"),
    ] {
        let ran = also_sending(method, path, body).run(&[case]).exits(3);
        assert!(ran.findings(case).contains(&"messages-readable"), "{path} {body}");
    }
}

#[test]
fn a_model_that_is_asked_between_the_reply_and_the_run_has_had_a_say() {
    const CASE: &str = "sgs/workflow/signed-prompt-runs";
    let fake = Fake::new(|request| async move {
        if request.method != "sgs.execute" {
            return request.rightly().await;
        }
        tokio::spawn(async move {
            sleep(Duration::from_millis(200)).await;
            request.post(&format!("{}/model", request.witness()), "{}".into()).await;
            request.rightly().await
        });
        ok()
    });
    assert_eq!(
        fake.run(&[CASE, "--settle", "2"]).exits(1).findings(CASE),
        ["decision-asks-no-model"]
    );
}
