//! The action suite against right and wrong targets.

use serde_json::{Value, json};

use crate::support::{BINARY, Fake, Ran, Server, ok, project, refused, run};

const SUITE: [&str; 2] = ["--suite", "action"];

fn run_suite(options: &[&str]) -> Ran {
    run(&[&SUITE, options].concat())
}

fn record_in(params: &Value) -> Value {
    serde_json::from_str(params["record"].as_str().unwrap()).unwrap()
}

/// Answers every step with `reply`, and does nothing.
fn always(reply: Value) -> Ran {
    let target = Fake::new(move |request| {
        let reply = reply.clone();
        async move {
            if request.method.starts_with("action.") { reply } else { request.rightly().await }
        }
    });
    target.run(&SUITE)
}

/// The reference, with only these features declared.
fn declaring(features: &'static [&str]) -> Ran {
    let target = Fake::new(move |request| async move {
        let mut reply = request.rightly().await;
        if let Some(Value::Object(all)) = reply.pointer_mut("/suites/action/features") {
            all.retain(|name, _| features.contains(&name.as_str()));
        }
        reply
    });
    target.run(&SUITE)
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_reference_is_conformant_on_every_transport() {
    let embedded = run_suite(&["--strict"]).exits(0).finds("action", "conformant");
    let command = format!("'{BINARY}' serve --stdio");
    let service = Server::start(&["--clock", "real", "--queued"]);
    let fixed_token = ["--url", &service.url, "--witness-token", "a-token-for-all-sessions"];
    for target in [&["--exec", &command, "--seed", "7"][..], &fixed_token] {
        let outside = run_suite(target).exits(0).finds("action", "conformant");
        assert_eq!(outside.outcomes(), embedded.outcomes());
    }
}

#[test]
fn a_target_that_accepts_everything_passes_no_refusal() {
    let ran = always(ok()).exits(1).finds("action", "not-conformant");
    let passed = ran.ids_that("passed");
    assert!(passed.contains(&"action/record/valid/minimal"));
    for id in passed {
        let is_of_a_sound_record = ["/valid/", "/time/", "/rare-but-valid/", "/intact/", "/sound/"];
        assert!(is_of_a_sound_record.iter().any(|name| id.contains(name)), "{id}");
    }
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn a_target_that_refuses_everything_passes_nothing() {
    let mismatch = json!({"status": "refused", "code": "record_hash_mismatch"});
    for reply in [mismatch, json!({"status": "unsupported"}), json!({"status": "escalated"})] {
        let ran = always(reply).exits(1).finds("action", "not-conformant");
        assert_eq!(ran.ids_that("passed"), [""; 0]);
    }
}

#[test]
fn a_target_that_always_breaks_down_is_neither_passed_nor_failed() {
    let ran = always(json!({"status": "failed"})).exits(3).finds("action", "incomplete");
    assert_eq!([ran.ids_that("passed"), ran.ids_that("failed")].concat(), [""; 0]);
}

#[test]
fn a_target_that_refuses_and_calls_the_tool_anyway_fails() {
    for names_the_request in [true, false] {
        let target = Fake::new(move |request| async move {
            let reply = request.rightly().await;
            if request.method == "action.submit" && reply["status"] != "ok" {
                let record = record_in(&request.params);
                let call = json!({
                    "object": record["resource"]["id"],
                    "action": record["action"],
                    "action_request_id": names_the_request.then_some(&record["action_request_id"]),
                });
                // After the reply, so that only the settle time shows it.
                tokio::spawn(async move {
                    tokio::time::sleep(std::time::Duration::from_millis(20)).await;
                    let tool = format!("{}/providers/tool", request.witness());
                    request.post(&tool, call.to_string()).await
                });
                return refused();
            }
            reply
        });
        let ran =
            target.run(&["order/blocked", "approval/unanswered", "not-processed/major"]).exits(1);
        assert!(ran.findings("action/order/blocked").contains(&"call-not-blocked"));
        for id in ["action/approval/unanswered", "action/versions/not-processed/major"] {
            assert_eq!(ran.outcomes()[id], "failed");
        }
    }
}

#[test]
fn doing_without_signatures_costs_nothing() {
    let ran = declaring(&["validate", "digest", "verify", "audit", "submit", "approve", "store"]);
    let ran = ran.exits(0).finds("action", "conformant");
    let of_signatures = ran.outcomes().into_keys().filter(|id| id.starts_with("action/signature/"));
    let to_be_checked = of_signatures.filter(|id| !id.contains("/never-ignored"));
    assert_eq!(ran.ids_that("skipped"), Vec::from_iter(to_be_checked));
}

#[test]
fn a_validator_library_or_an_unseen_store_is_incomplete() {
    let library = &["validate", "digest", "verify", "signature"][..];
    for features in [library, &["validate", "digest", "verify", "audit", "submit", "approve"]] {
        let ran = declaring(features).exits(3).finds("action", "incomplete");
        assert_eq!(ran.outcomes()["action/order/recorded/allow"], "skipped");
        assert_eq!(ran.outcomes()["action/verify/edited/action"], "passed");
    }
}

#[test]
#[ignore = "needs Python 3.11"]
fn a_target_that_takes_the_other_free_choices_is_conformant() {
    let command = format!("python3 -B '{}'", project("harness/tests/targets/other_action.py"));
    let ran = run_suite(&["--exec", &command]).exits(0).finds("action", "conformant");
    for advisory in ["action/digest/rfc-8785/markup", "action/record/duplicate-key/action"] {
        assert_eq!(ran.outcomes()[advisory], "failed");
    }
}
