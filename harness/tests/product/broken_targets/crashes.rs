//! Targets that crash or hang, in one case or for good.

use std::process::Stdio;

use serde_json::{Value, json};

use super::{REVOKED, at_a_revocation};
use crate::support::{BINARY, Fake, Folder, eventually, ra_bench, ra_bench_with, run};

#[test]
fn a_reply_that_never_comes_is_named() {
    run(&["--exec", "echo loading >&2; sleep 600", "--timeout", "1"])
        .exits(3)
        .says("flushes stdout")
        .says("| loading");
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
fn a_crash_that_does_not_recur_is_still_reported() {
    let command = format!(
        r#"while read -r line; do case $line in *ra.revoke*)
            mkdir crashed 2>/dev/null && echo 'last words' >&2 && kill -9 0;; esac
            printf '%s\n' "$line"; done | '{BINARY}' serve --stdio"#
    );
    let ran = run(&["--exec", &command, REVOKED]).exits(0).says("1 restart").says("| last words");
    assert_eq!(ran.report["run"]["restarts"]["count"], 1);
    assert!(ran.folder.read("reports/latest/report.html").contains("signal: 9"));
}

#[test]
fn a_call_for_a_try_that_was_lost_still_fails_the_case() {
    let notes = Folder::new();
    let command = format!(
        r#"cd '{}'; if [ -e crashed ]; then : > restarted; until [ -e called ]; do sleep 0.01; done; fi
        while read -r line; do case $line in
            *session.open*) [ -e open ] || printf '%s' "$line" > open;;
            *ra.revoke*) mkdir crashed 2>/dev/null && kill -9 0;; esac
            printf '%s\n' "$line"; done | '{BINARY}' serve --stdio"#,
        notes.path()
    );
    let ran = ra_bench_with(|harness| {
        harness.args(["run", "--exec", &command, "--timeout", "60", REVOKED]);
        let harness = harness.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        eventually("the restart", || notes.join("restarted").exists());
        let open: Value = serde_json::from_str(&notes.read("open")).unwrap();
        let url = format!("{}/providers/campus-eu", open["params"]["witness"].as_str().unwrap());
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        let call =
            client.post(url).body(json!({"action": "a", "object": "o", "cost": 0}).to_string());
        tokio::runtime::Runtime::new().unwrap().block_on(async { call.send().await }).unwrap();
        notes.write("called", "");
        harness.wait_with_output().unwrap()
    });
    let ran = ran.exits(1);
    ra_bench(&["report", "verify", &format!("{}/reports/latest", ran.folder.path())]).exits(0);
}

#[test]
fn a_method_that_is_given_up_on_keeps_its_cause() {
    let command = at_a_revocation("kill -9 0");
    let ran = run(&["--exec", &command, "--timeout", "60", "revo"])
        .exits(3)
        .says("stopped answering ra.revoke");
    for result in ran.results().iter().filter(|result| result["outcome"] == "inconclusive") {
        assert!(result["findings"].to_string().contains("signal: 9"), "{result}");
    }
}

#[test]
fn a_target_that_stops_answering_does_not_cost_a_time_out_for_each_case() {
    let target = Fake::new(|request| async move {
        if request.is_a_step() { std::future::pending().await } else { request.rightly().await }
    });
    let ran = target.run(&["--timeout", "1", "--jobs", "1", "--group", "mandates"]).exits(3);
    assert!((1..10).contains(&ran.transcripts().matches("ra.grant: no reply within").count()));
    ran.says("has stopped answering");
}

#[test]
fn a_hang_that_takes_many_sessions_with_it_is_one_failure() {
    let arguments = ["--exec", &at_a_revocation("sleep 600"), "--timeout", "3"];
    let ran =
        run(&[&arguments[..], &["over-cost", "mandates/other-", "ra/mandates/revoked-twice"]]
            .concat())
        .exits(3);
    assert_eq!(ran.ids_that("inconclusive"), ["ra/mandates/revoked-twice"]);
}

#[test]
fn an_adapter_that_never_reads_a_large_request_times_out() {
    let hello = format!("head -n 1 | '{BINARY}' serve --stdio; sleep 600");
    run(&["--exec", &hello, "--timeout", "1", "cwa/scale/passages/summarised-then-shed"])
        .exits(3)
        .says("no reply within");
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
