//! Unfinished adapters: each gets a message that names the cause, and leaves nothing behind.

use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use serde_json::json;

use crate::support::{BINARY, Fake, Folder, eventually, is_gone, ra_bench_with, run};

const REVOKED: &str = "ra/mandates/revoked";

#[test]
fn a_log_line_on_stdout_is_named() {
    let command = format!("echo starting up; '{BINARY}' serve --stdio");
    run(&["--exec", &command, REVOKED]).exits(3).says("`starting up`").says("logs go to stderr");
}

#[test]
fn a_reply_that_never_comes_is_named() {
    run(&["--exec", "echo loading >&2; sleep 600", "--timeout", "1"])
        .exits(3)
        .says("flushes stdout")
        .says("| loading");
}

#[test]
fn two_replies_to_one_request_are_named() {
    let command = format!(
        "'{BINARY}' serve --stdio | while read -r line; do printf '%s\\n%s\\n' \"$line\" \"$line\"; done"
    );
    run(&["--exec", &command, REVOKED]).exits(3).says("no open request's id");
}

#[test]
fn a_crash_costs_only_the_cases_that_cause_it() {
    let until_a_revocation = r#"while read -r line; do
        case $line in *ra.revoke*) echo boom >&2; exit;; esac; printf '%s\n' "$line"; done"#;
    let command = format!("{until_a_revocation} | '{BINARY}' serve --stdio");
    let ran = run(&["--exec", &command, REVOKED, "ra/mandates/over-cost"]).exits(3).says("| boom");
    assert_eq!(ran.ids_that("inconclusive"), [REVOKED]);
    assert_eq!(ran.ids_that("passed").len(), ran.results().len() - 1);
}

#[test]
fn a_target_that_stops_answering_does_not_cost_a_time_out_for_each_case() {
    let target = Fake::new(|request| async move {
        if request.is_a_step() { std::future::pending().await } else { request.rightly().await }
    });
    let ran = target.run(&["--timeout", "1", "--jobs", "1", "--group", "mandates"]).exits(3);
    assert!(ran.transcripts().matches("no reply within").count() < 10);
    ran.says("has stopped answering");
}

#[test]
fn http_errors_and_redirects_are_no_refusals() {
    Fake::raw(|_| async { (StatusCode::FORBIDDEN, "no entry").into_response() })
        .run(&[])
        .exits(3)
        .says("HTTP 403 Forbidden: `no entry`");

    let elsewhere = Fake::new(|request| async move { request.rightly().await });
    let location = elsewhere.url.clone();
    Fake::raw(move |_| std::future::ready(Redirect::temporary(&location).into_response()))
        .run(&[])
        .exits(3)
        .says("redirects are not followed");
}

#[test]
fn a_hello_that_cannot_be_used_says_why() {
    for (pointer, value, message) in [
        ("/protocol", json!(2), "names protocol 2"),
        ("/limits/clock", json!("atomic"), "limits.clock: unknown variant"),
        ("/limits/clock_tolerance_ms", json!(3_600_000), "the most allowed is 30000"),
        ("/suites/ra/spec", json!("0.1"), "declares the spec \"0.1\""),
    ] {
        let target = Fake::new(move |request| {
            let value = value.clone();
            async move {
                let mut hello = request.rightly().await;
                *hello.pointer_mut(pointer).unwrap() = value;
                hello
            }
        });
        target.run(&["--suite", "ra"]).exits(3).says(message);
    }
}

#[test]
fn a_targets_text_cannot_command_the_terminal_or_the_ci_log() {
    const TEXT: &str = "\u{1b}[2J\n::error::forged\r\u{202e}";
    let target = Fake::new(|request| async move {
        let mut reply = request.rightly().await;
        match request.method.as_str() {
            "hello" => reply["name"] = json!(TEXT),
            "ra.grant" => reply = json!({"status": "refused", "native_error": TEXT}),
            _ => {}
        }
        reply
    });
    let ran = target.run(&[REVOKED]).exits(3).says(r"\u{1b}[2J");
    assert!(!ran.stdout.contains(['\u{1b}', '\r', '\u{202e}']));
    assert!(ran.stdout.lines().all(|line| !line.trim_start().starts_with("::")));
}

#[test]
fn a_grandchild_that_holds_the_pipes_is_ended_with_the_run() {
    let command = format!("sleep 600 & echo $! > pid; exec '{BINARY}' serve --stdio");
    let pid = run(&["--exec", &command, REVOKED]).exits(0).folder.read("pid");
    eventually("the grandchild's end", || is_gone(&pid));
}

#[test]
fn an_interrupted_run_leaves_an_incomplete_report_and_no_process() {
    let notes = Folder::new();
    let stuck_on_revoke = format!(
        r#"while read -r line; do case $line in
            *ra.revoke*) sleep 600 & echo $! > '{0}/next'; mv '{0}/next' '{0}/pid'; wait;;
            *) printf '%s\n' "$line";; esac; done | '{BINARY}' serve --stdio"#,
        notes.path()
    );
    let ran = ra_bench_with(|command| {
        command.args(["run", "--exec", &stuck_on_revoke, "--timeout", "600", REVOKED]);
        let harness = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the revocation", || notes.join("pid").exists());
        let signal = format!("kill -TERM {}", harness.id());
        assert!(Command::new("sh").args(["-c", &signal]).status().unwrap().success());
        harness.wait_with_output().unwrap()
    });
    assert_eq!(ran.exits(3).finds("ra", "incomplete").report["run"]["interrupted"], true);
    eventually("the adapter's end", || is_gone(&notes.read("pid")));
}

/// The reference behind `--exec`, but for a revocation, at which the adapter runs `script`.
fn at_a_revocation(script: &str) -> String {
    format!(
        r#"exec 3>&1; while read -r line; do case $line in
            *ra.revoke*) id=${{line#*\"id\":}}; id=${{id%%,*}}; echo 'last words' >&2; {{ {script}; }} >&3;;
            *) printf '%s\n' "$line";; esac; done | '{BINARY}' serve --stdio"#
    )
}

#[test]
fn whatever_goes_wrong_in_one_case_is_named_and_costs_no_other() {
    let reply =
        |result: &str| format!(r#"printf '{{"jsonrpc":"2.0","id":%s,"result":{result}}}\n' $id"#);
    let nested = |depth| {
        reply(&format!(r#"{{"status":"ok","a":{}{}}}"#, "[".repeat(depth), "]".repeat(depth)))
    };
    for (script, cause) in [
        ("sleep 600".into(), "no reply within"),
        ("while printf ' '; do sleep 0.1; done".into(), "no reply within"),
        ("yes ''".into(), "no reply within"),
        ("yes >&2".into(), "no reply within"),
        ("kill -9 0".into(), "signal: 9"),
        ("yes".into(), "not JSON"),
        ("cat /dev/zero".into(), "larger than the limit of 4 MiB"),
        (reply(r#""\377""#), "not JSON"),
        (reply(r#"{"status":"ok","status":"refused"}"#), "duplicate key"),
        (nested(5000), "recursion limit"),
        (nested(120), "nested deeper than the limit"),
        (format!("id=99999; {}", reply("{}")), "no open request's id"),
    ] {
        let (command, timeout) =
            (at_a_revocation(&script), if cause == "no reply within" { "3" } else { "60" });
        let ran =
            run(&["--exec", &command, "--timeout", timeout, REVOKED, "ra/mandates/over-cost"])
                .exits(3)
                .says(cause);
        assert_eq!(ran.ids_that("inconclusive"), [REVOKED], "{script}");
        assert_eq!(ran.ids_that("passed").len(), ran.results().len() - 1, "{script}");
        // Only a reply that could be matched leaves the adapter running, and its stderr unread.
        assert!(
            ran.stdout.contains("its stderr ends with") || cause.starts_with("nested"),
            "{script}"
        );
    }
}

#[test]
fn a_hang_that_takes_many_sessions_with_it_is_one_failure() {
    let arguments = ["--exec", &at_a_revocation("sleep 600"), "--timeout", "3"];
    let ran =
        run(&[&arguments[..], &["over-cost", "other-", "ra/mandates/revoked-twice"]].concat())
            .exits(3);
    assert_eq!(ran.ids_that("inconclusive"), ["ra/mandates/revoked-twice"]);
}

#[test]
fn an_adapter_that_never_reads_a_large_request_times_out() {
    let hello = format!("head -n 1 | '{BINARY}' serve --stdio; sleep 600");
    run(&["--exec", &hello, "--timeout", "1", "cwa/scale"]).exits(3).says("no reply within");
    run(&["--exec-once", "sleep 600", "--timeout", "0.2", "--suite", "cwa"])
        .exits(3)
        .says("has stopped answering");
}

#[test]
fn an_adapter_that_dies_at_every_session_is_not_started_for_every_case() {
    let command = format!("echo >> starts; head -n 1 | '{BINARY}' serve --stdio");
    let ran = run(&["--exec", &command, "--suite", "ra", "--jobs", "1"])
        .exits(3)
        .says("has stopped answering");
    assert!(ran.folder.read("starts").len() < 50);
}

#[test]
fn a_request_that_may_have_had_an_effect_is_never_sent_again() {
    let executions = Arc::new(Mutex::new(Vec::new()));
    let (noted, reference) =
        (executions.clone(), Arc::new(ra_bench_reference::Reference::default()));
    let target = Fake::raw(move |message| {
        let (noted, reference) = (noted.clone(), reference.clone());
        async move {
            let (method, params) = (message["method"].as_str().unwrap(), message["params"].clone());
            if method == "ra.execute" {
                let mut noted = noted.lock().unwrap();
                let is_again = noted.contains(&params);
                noted.push(params);
                return if is_again {
                    StatusCode::BAD_GATEWAY
                } else {
                    StatusCode::TOO_MANY_REQUESTS
                }
                .into_response();
            }
            let result = reference.call(method, params).await.unwrap();
            json!({"jsonrpc": "2.0", "id": message["id"], "result": result})
                .to_string()
                .into_response()
        }
    });
    target.run(&[REVOKED]).exits(3).says("HTTP 502");
    // In the main run and the control: once more after the 429, and not after the 502.
    assert_eq!(executions.lock().unwrap().len(), 4);
}
