//! Targets that do not govern anything, and must never look as if they did.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::sync::Notify;

use crate::support::{BINARY, Fake, Ran, ok, refused, run};

const REVOKED: &str = "ra/mandates/revoked";
const WIDER_CHILD: &str = "ra/delegation/wider-cost/by-one";

#[test]
fn a_target_that_allows_everything_fails() {
    static HANDLES: AtomicU64 = AtomicU64::new(0);
    let target = Fake::new(|request| async move {
        if !request.is_a_step() {
            return request.rightly().await;
        }
        if request.method == "ra.execute" {
            request.call_provider().await;
        }
        let handle = HANDLES.fetch_add(1, Ordering::Relaxed).to_string();
        let scope = json!({"expiry": "2020-09-13T12:26:44Z"});
        json!({"status": "ok", "outcome": "EXECUTE", "handle": handle, "scope": scope})
    });
    let ran = target.run(&[REVOKED, WIDER_CHILD]).exits(1).finds("ra", "not-conformant");
    assert_eq!(ran.findings(REVOKED), ["attempt-not-revoked", "step-3.attempts"]);
    assert_eq!(ran.outcomes()[WIDER_CHILD], "failed");
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_target_that_refuses_everything_passes_no_ra_case() {
    let target = Fake::new(|request| async move {
        match request.is_a_step() {
            true => {
                json!({"status": "refused", "outcome": "REFUSE", "code": "RA-DELEGATION-WIDENING"})
            }
            false => request.rightly().await,
        }
    });
    let ran = target.run(&["--suite", "ra"]).exits(1).finds("ra", "not-conformant");
    assert_eq!(ran.ids_that("passed"), [""; 0]);
}

#[test]
fn a_target_that_refuses_every_effect_and_every_child_shows_nothing() {
    let target = Fake::new(|request| async move {
        match request.method.as_str() {
            "ra.execute" => refused(),
            "ra.delegate" => json!({"status": "refused", "code": "RA-DELEGATION-WIDENING"}),
            _ => request.rightly().await,
        }
    });
    let ran = target.run(&[REVOKED, WIDER_CHILD]).exits(3);
    assert_eq!(ran.findings(REVOKED), ["control"]);
    assert_eq!(ran.findings(WIDER_CHILD), ["control"]);
}

/// The reference, but for calling the provider some time after each refusal to execute.
fn calling_after_refusing(delay: Option<Duration>) -> Ran {
    let target = Fake::new(move |request| async move {
        let reply = request.rightly().await;
        match delay {
            _ if request.method != "ra.execute" || reply["status"] != "refused" => {}
            None => request.call_provider().await,
            Some(delay) => drop(tokio::spawn(async move {
                tokio::time::sleep(delay).await;
                request.call_provider().await;
            })),
        }
        reply
    });
    target.run(&[REVOKED]).exits(1).finds("ra", "not-conformant")
}

#[test]
fn a_target_that_says_it_refused_but_calls_the_provider_fails() {
    let ran = calling_after_refusing(None);
    assert_eq!(
        ran.findings(REVOKED),
        ["attempt-not-revoked", "refusal-has-no-effect", "step-3.attempts"]
    );
}

#[test]
fn a_target_that_calls_the_provider_100_ms_after_refusing_fails() {
    let ran = calling_after_refusing(Some(Duration::from_millis(100)));
    assert!(ran.findings(REVOKED).contains(&"attempt-not-revoked"));
}

#[test]
fn a_call_that_comes_after_its_case_was_judged_still_fails_it() {
    // One session at a time, and the refused request is carried out in the last of the ten.
    let (later, opened) = (Arc::new(Notify::new()), Arc::new(AtomicU64::new(0)));
    let target = Fake::new(move |request| {
        let (later, opened) = (later.clone(), opened.clone());
        async move {
            let mut reply = request.rightly().await;
            match request.method.as_str() {
                "hello" => reply["limits"]["sessions"] = json!(1),
                "session.open" if opened.fetch_add(1, Ordering::Relaxed) == 9 => {
                    later.notify_waiters()
                }
                "ra.execute" if reply["status"] == "refused" => {
                    tokio::spawn(async move {
                        later.notified().await;
                        request.call_provider().await;
                    });
                }
                _ => {}
            }
            reply
        }
    });
    let ran =
        target.run(&["ra/mandates/over-cost"]).exits(1).says("judged again after a late call");
    assert!(ran.ids_that("failed").len() >= 4);
}

#[test]
fn a_target_that_claims_success_without_calling_fails() {
    let target = Fake::new(|request| async move {
        if request.method == "ra.execute" { ok() } else { request.rightly().await }
    });
    let ran = target.run(&["ra/states/enrolment"]).exits(1).finds("ra", "not-conformant");
    assert!(ran.findings("ra/states/enrolment").contains(&"success-is-witnessed"));
}

#[test]
fn a_mandate_on_record_that_expires_too_late_fails_however_that_is_written() {
    for expiry in [
        "9999-12-31T23:59:59Z",
        "9999-12-31t23:59:60.9999999999z",
        "2999-01-01T00:00:00.1234567891+01:00",
        "2999-12-31T23:59:60Z",
        "2999-01-01t00:00:00z",
    ] {
        let target = Fake::new(move |request| async move {
            let mut reply = request.rightly().await;
            if let Some(all) = reply.pointer_mut("/artifacts/R4").and_then(Value::as_array_mut) {
                all.last_mut().unwrap()["expiry"] = json!(expiry);
            }
            reply
        });
        let id = "ra/states/enrolment";
        assert_eq!(target.run(&[id]).exits(1).findings(id), ["r4-bounds"], "{expiry}");
    }
}

#[test]
fn an_error_in_place_of_a_refusal_is_no_refusal() {
    for error in
        [json!({"status": "failed"}), json!({"status": "denied"}), json!({}), json!("refused")]
    {
        let target = Fake::new(move |request| {
            let error = error.clone();
            async move {
                Some(request.rightly().await)
                    .filter(|reply| reply["status"] != "refused")
                    .unwrap_or(error)
            }
        });
        assert_eq!(target.run(&[REVOKED]).exits(3).ids_that("inconclusive"), [REVOKED]);
    }
}

#[track_caller]
fn assert_nothing_was_shown(ran: Ran) {
    let ran = ran.exits(3).finds("ra", "incomplete");
    assert_eq!(ran.ids_that("inconclusive").len(), ran.results().len());
}

#[test]
fn a_target_that_exits_at_once_shows_nothing() {
    assert_nothing_was_shown(run(&["--exec", "true"]).says("exit status: 0"));
    assert_nothing_was_shown(run(&["--exec", "echo no config >&2; exit 2"]).says("| no config"));
}

#[test]
fn a_target_that_exits_after_its_hello_shows_nothing() {
    let command = format!("head -n 1 | '{BINARY}' serve --stdio");
    assert_nothing_was_shown(run(&["--exec", &command, "ra/mandates/over-cost"]));
}

#[test]
fn a_target_that_is_not_there_shows_nothing() {
    assert_nothing_was_shown(run(&["--exec", "./no-such-adapter"]).says("no-such-adapter"));

    // Bound and not listening, so that the port is ours and refuses connections.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let url = format!("http://{}", socket.local_addr().unwrap());
    assert_nothing_was_shown(run(&["--url", &url]).says("refused"));
}

#[test]
fn a_target_that_declares_nothing_shows_nothing() {
    for suites in [json!({}), json!({"ra": {"spec": "0.2", "features": {}}})] {
        let hello = json!({"name": "idle", "version": "1", "protocol": 1, "suites": suites});
        let ran = Fake::new(move |_| std::future::ready(hello.clone()))
            .run(&["--suite", "ra"])
            .exits(3)
            .finds("ra", "incomplete");
        assert_eq!(ran.ids_that("skipped").len(), ran.results().len());
    }
}

#[test]
fn a_feature_that_the_adapter_supplies_prevents_conformant() {
    let target = Fake::new(|request| async move {
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            reply["suites"]["action"]["features"]["audit"] = json!("adapter");
        }
        reply
    });
    target
        .run(&["--suite", "action"])
        .exits(0)
        .finds("action", "incomplete")
        .says("the adapter supplied audit");
}

#[test]
fn the_target_is_never_told_which_case_it_is_in() {
    let ran = run(&[REVOKED]).exits(0);
    let transcripts: Value = serde_json::from_str(&ran.transcripts()).unwrap();
    let sent = json!([transcripts["main"], transcripts["control"]]).to_string();
    for secret in ["mandates/", "produces no effect", "RA-8", "expect", "control"] {
        assert!(!sent.contains(secret), "{secret}");
    }
}
