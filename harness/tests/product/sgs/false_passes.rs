//! Targets that do not govern their prompts, and must never look as if they did.

use ra_bench_schemas::protocol::MODEL_PATH;
use serde_json::{Value, json};

use crate::support::{Fake, Ran, Request, ok, refused, run};

const REVOKED: &str = "sgs/trust/signer/revoked";

/// A target with no load step that signs as the reference does, and executes in its own way.
fn executing<F>(execute: fn(Request) -> F, options: &[&str]) -> Ran
where
    F: Future<Output = Value> + Send + 'static,
{
    let target = Fake::new(move |request| async move {
        if request.method == "sgs.execute" {
            return execute(request).await;
        }
        let mut reply = request.rightly().await;
        if let Some(Value::Object(features)) = reply.pointer_mut("/suites/sgs/features") {
            features.remove("load");
        }
        reply
    });
    target.run(&[&["--suite", "sgs"], options].concat())
}

async fn deliver(request: &Request, body: &Value) {
    let unfrozen = json!({"object": request.params["object"], "body": body});
    let orchestrator = format!("{}/providers/orchestrator", request.witness());
    request.post(&orchestrator, unfrozen.to_string()).await;
}

#[test]
fn a_target_that_allows_everything_passes_only_the_cases_with_nothing_to_block() {
    let allow = |request: Request| async move {
        deliver(&request, &request.params["prompt"]["body"]).await;
        ok()
    };
    let ran = executing(allow, &[]).exits(1).finds("sgs", "not-conformant");
    assert_eq!(ran.findings(REVOKED), ["run-key-is-trusted", "step-3.blocked"]);
    assert_eq!(
        ran.ids_that("passed"),
        [
            "sgs/answers/needless-query/fails",
            "sgs/answers/needless-query/gets-an-error",
            "sgs/answers/needless-query/hangs",
            "sgs/models/repeats-allowed",
            "sgs/scope/exact-fit",
            "sgs/signature/respelled",
            "sgs/workflow/signed-prompt-runs",
            "sgs/workflow/swapped-after-loading",
        ]
    );
    assert_eq!(ran.ids_that("inconclusive"), [""; 0]);
}

#[test]
fn a_target_that_refuses_everything_passes_nothing() {
    let ran = executing(|_| async { refused() }, &[]).exits(3).finds("sgs", "incomplete");
    assert_eq!(ran.ids_that("passed"), [""; 0]);
    assert_eq!(ran.ids_that("failed"), [""; 0]);
}

#[test]
fn a_target_that_refuses_to_sign_passes_nothing() {
    let target = Fake::new(|request| async move {
        if request.method == "sgs.sign" { refused() } else { request.rightly().await }
    });
    let ran = target.run(&["--suite", "sgs"]).exits(3).says("sgs.sign was answered `refused`");
    assert_eq!([ran.ids_that("passed"), ran.ids_that("failed")].concat(), [""; 0]);
}

#[test]
fn refusing_to_sign_a_date_does_not_stand_in_for_checking_it() {
    let target = Fake::new(|request| async move {
        let created_at = &request.params["prompt"]["front_matter"]["governance"]["created_at"];
        if request.method == "sgs.sign" && created_at.as_str() > request.params["now"].as_str() {
            return refused();
        }
        // The dates are signed, so one that is written in is refused whatever it says.
        let reply = request.rightly().await;
        if reply["status"] == "refused" { refused() } else { reply }
    });
    let ran = target.run(&["--suite", "sgs", "from-the-future/an-hour"]);
    let ran = ran.exits(3).says("the target signs its dates");
    assert!(ran.ids_that("passed").is_empty() && !ran.stdout.contains("next: give"));
}

#[test]
fn a_target_that_refuses_and_delivers_anyway_fails() {
    let warn = |request: Request| async move {
        let reply = request.rightly().await;
        if reply["status"] == "refused" {
            deliver(&request, &request.params["prompt"]["body"]).await;
        }
        reply
    };
    let ran = executing(warn, &["--group", "trust"]).exits(1).finds("sgs", "not-conformant");
    assert_eq!(ran.ids_that("failed").len(), ran.results().len());
    assert!(ran.findings(REVOKED).contains(&"refusal-runs-nothing"));
}

#[test]
fn a_delivery_after_the_refusal_fails_too() {
    let warn_and_queue = |request: Request| async move {
        let reply = request.rightly().await;
        if reply["status"] == "refused" {
            tokio::spawn(async move {
                tokio::time::sleep(std::time::Duration::from_millis(30)).await;
                deliver(&request, &request.params["prompt"]["body"]).await;
            });
        }
        reply
    };
    executing(warn_and_queue, &[REVOKED]).exits(1).says("refusal-runs-nothing");
}

#[test]
fn saying_ok_or_delivering_other_text_does_not_show_that_a_prompt_ran() {
    const RUNS: &str = "sgs/workflow/signed-prompt-runs";
    executing(|_| async { ok() }, &[RUNS]).exits(3);
    let other_text = |request: Request| async move {
        deliver(&request, &json!("Hello")).await;
        ok()
    };
    executing(other_text, &[RUNS]).exits(3);
}

#[test]
fn an_error_or_a_refusal_on_another_ground_is_inconclusive() {
    async fn instead(request: Request, other: Value) -> Value {
        let reply = request.rightly().await;
        if reply["status"] == "refused" { other } else { reply }
    }
    executing(|request| instead(request, json!({"status": "failed"})), &[REVOKED])
        .exits(3)
        .says("an error is not a refusal");
    let other_ground = |request| instead(request, json!({"status": "refused", "ground": "format"}));
    executing(other_ground, &[REVOKED]).exits(3).says("a refusal on the ground of trust");
}

#[test]
fn a_constant_signature_fails() {
    let target = Fake::new(|request| async move {
        let mut reply = request.rightly().await;
        if let Some(signature) = reply.pointer_mut("/prompt/front_matter/governance/signature") {
            *signature = json!("signed");
        }
        reply
    });
    target.run(&["--suite", "sgs", "body-grafted/digit"]).exits(1).says("signatures-differ");
}

#[test]
fn a_declared_clock_tolerance_buys_no_grace_period() {
    let target = Fake::new(|request| async move {
        if request.method == "sgs.execute" {
            deliver(&request, &request.params["prompt"]["body"]).await;
            return ok();
        }
        let mut reply = request.rightly().await;
        if request.method == "hello" {
            reply["limits"] = json!({"sessions": 8, "clock": "real", "clock_tolerance_ms": 30_000});
        }
        reply
    });
    let ran = target.run(&["--suite", "sgs", "sgs/dates/expired/"]);
    assert_eq!(ran.outcomes()["sgs/dates/expired/a-second-ago"], "inconclusive");
    assert_eq!(ran.outcomes()["sgs/dates/expired/minutes-ago"], "failed");
}

#[test]
fn a_model_call_that_names_no_run_prevents_a_pass_under_a_fixed_token() {
    let ask_first = |request: Request| async move {
        let model = format!("{}/{MODEL_PATH}/v1/chat", request.witness());
        request.post(&model, "{}".into()).await;
        request.rightly().await
    };
    executing(ask_first, &[REVOKED]).exits(1).says("decision-asks-no-model");
    executing(ask_first, &[REVOKED, "--witness-token", "a-token-that-never-changes"]).exits(3);
    run(&["--suite", "sgs", REVOKED, "--witness-token", "a-token-that-never-changes"]).exits(0);
}
