//! Replies that break the protocol.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};
use serde_json::json;

use super::{REVOKED, at_a_revocation};
use crate::support::{BINARY, Fake, run};

#[test]
fn a_log_line_on_stdout_is_named() {
    let command = format!("echo starting up; '{BINARY}' serve --stdio");
    run(&["--exec", &command, REVOKED]).exits(3).says("`starting up`").says("logs go to stderr");
}

#[test]
fn two_replies_to_one_request_are_named() {
    let command = format!(
        "'{BINARY}' serve --stdio | while read -r line; do printf '%s\\n%s\\n' \"$line\" \"$line\"; done"
    );
    run(&["--exec", &command, REVOKED]).exits(3).says("answered 1 twice");
}

#[test]
fn a_second_reply_spoils_a_case_that_was_already_judged() {
    let twice_after_hello = format!(
        "'{BINARY}' serve --stdio | {{ read -r line; printf '%s\\n' \"$line\"; read -r line; printf '%s\\n%s\\n' \"$line\" \"$line\"; cat; }}"
    );
    run(&["--exec", &twice_after_hello, "cwa/admission/capability-grant"])
        .exits(3)
        .says("answered 2 twice");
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
#[ignore = "slow; .ci/run runs it"]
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
        (nested(5000), "(nested deeper than the limit of 100"),
        (nested(120), "nested deeper than the limit"),
        (format!("id=99999; {}", reply("{}")), "no open request's id"),
    ] {
        let (command, timeout) =
            (at_a_revocation(&script), if cause == "no reply within" { "3" } else { "60" });
        let ran = run(&["--exec", &command, "--timeout", timeout, REVOKED, "over-cost/by-one"])
            .exits(3)
            .says(cause);
        assert_eq!(ran.ids_that("inconclusive"), [REVOKED], "{script}");
        assert_eq!(ran.ids_that("passed").len(), ran.results().len() - 1, "{script}");
        assert!(ran.stderr.contains("adapter | last words"), "{script}");
    }
}
