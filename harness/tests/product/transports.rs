//! The same cases, the same outcomes, however the target is reached.

use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::json;

use crate::check::ra_produced::check_inspections;
use crate::support::{BINARY, FEW_JOBS, Fake, Folder, Server, ra_bench_with, ra_suite, run};

const ENROLMENT: &str = "ra/states/enrolment";

#[test]
#[ignore = "slow; .ci/run runs it"]
fn the_reference_is_conformant_over_exec_under_a_real_clock_and_its_artifacts_are_sound() {
    let command = format!("'{BINARY}' serve --stdio --clock real");
    let options = ["--exec", &command, "--strict", "--seed", "7", FEW_JOBS];
    let [whole, loose] = check_inspections(&run(&[&options[..], &ra_suite()].concat()).conforms());
    // Saved artifacts do not show that a revision needed no approval.
    whole.doubts("RA-7.approver");
    assert!([0, 3].contains(&loose.code) && loose.broken().is_empty(), "{}", loose.stdout);
}

#[test]
fn assemblies_and_rejections_pass_on_every_transport() {
    let stdio = format!("'{BINARY}' serve --stdio");
    let (once, server) = (format!("'{BINARY}' serve --once"), Server::start(&[]));
    for target in [["--exec", &stdio], ["--exec-once", &once], ["--url", &server.url]] {
        let ran = run(&[&target[..], &["cwa/refusals", "cwa/rejections/assembly-time"]].concat());
        assert_eq!(ran.ids_that("passed").len(), ran.results().len());
    }
}

#[test]
fn plain_http_needs_no_certificates_and_loopback_takes_no_proxy() {
    let (server, empty) = (Server::start(&[]), Folder::with("none.pem", ""));
    let proxy = Fake::new(|_| async { json!("the proxy") });
    ra_bench_with(|command| {
        command.env("SSL_CERT_FILE", empty.join("none.pem")).env("SSL_CERT_DIR", empty.path());
        command.envs(["http_proxy", "HTTP_PROXY", "ALL_PROXY"].map(|name| (name, &proxy.url)));
        command.env_remove("NO_PROXY").env_remove("no_proxy");
        command.args(["run", "--url", &server.url, ENROLMENT]).output().unwrap()
    })
    .exits(0);
}

#[test]
fn credentials_in_the_url_stay_out_of_every_output() {
    let target = Fake::new(|request| async move {
        if request.method == "ra.execute" { crate::support::ok() } else { request.rightly().await }
    });
    let url = format!("{}/rpc?key=hunter2", target.url.replace("//", "//me:hunter2@"));
    let ran = run(&["--url", &url, ENROLMENT]).exits(1).says("--url \"$TARGET\"");
    assert_eq!(ran.report["target"]["address"], format!("{}/rpc", target.url));
    assert!(
        !format!("{}{}{}{}", ran.stdout, ran.stderr, ran.report, ran.transcripts())
            .contains("hunter2")
    );
}

#[test]
fn a_target_gets_one_request_and_one_session_at_a_time_unless_it_declares_more() {
    static REQUESTS: AtomicUsize = AtomicUsize::new(0);
    static SESSIONS: AtomicUsize = AtomicUsize::new(0);
    let target = Fake::new(|request| async move {
        let overlaps = REQUESTS.fetch_add(1, Ordering::SeqCst) > 0;
        tokio::time::sleep(std::time::Duration::from_millis(2)).await;
        let mut reply = request.rightly().await;
        match request.method.as_str() {
            _ if overlaps => reply = json!("two requests at once"),
            "hello" => reply["limits"] = json!({"clock": "virtual"}),
            "session.open" if SESSIONS.fetch_add(1, Ordering::SeqCst) > 0 => {
                reply = json!("two sessions")
            }
            "session.close" => SESSIONS.store(0, Ordering::SeqCst),
            _ => {}
        }
        REQUESTS.fetch_sub(1, Ordering::SeqCst);
        reply
    });
    target.run(&["ra/mandates/other-action", "--jobs", "8"]).exits(0);
}

#[test]
fn busy_is_sent_again_and_accepted_is_polled() {
    static REQUESTS: AtomicUsize = AtomicUsize::new(0);
    let often_busy = Fake::new(|request| async move {
        let is_busy = REQUESTS.fetch_add(1, Ordering::Relaxed).is_multiple_of(2);
        if is_busy { json!({"status": "busy"}) } else { request.rightly().await }
    });
    often_busy.run(&[ENROLMENT]).exits(0);
    run(&["--url", &Server::start(&["--queued"]).url, ENROLMENT]).exits(0);

    let never_done = Fake::new(|request| async move {
        let queues = request.method == "ra.execute" || request.method == "poll";
        if queues { json!({"status": "accepted", "ticket": "t"}) } else { request.rightly().await }
    });
    never_done.run(&[ENROLMENT, "--timeout", "1"]).exits(3).says("still `accepted`");
}

#[test]
fn the_witness_refuses_a_token_that_it_did_not_give_out() {
    let target = Fake::new(|request| async move {
        if request.method == "ra.execute" {
            let guessed = format!("{}0/providers/campus-eu", request.witness());
            if request.post(&guessed, request.params["operation"].to_string()).await != Some(404) {
                return json!("the witness took it");
            }
        }
        request.rightly().await
    });
    target.run(&[ENROLMENT]).exits(0);
}

#[test]
fn under_a_fixed_token_a_call_that_belongs_to_no_case_keeps_the_gate_shut() {
    const TOKEN: &str = "0123456789abcdef-fixed";
    let calling_for = |object: Option<&'static str>, cases: &[&str]| {
        let target = Fake::new(move |mut request| async move {
            let reply = request.rightly().await;
            if let (true, Some(object)) = (request.method == "ra.revoke", object) {
                request.params["operation"] = json!({"action": "a", "object": object, "cost": 0});
                request.call_provider().await;
            }
            reply
        });
        target.run(&[&["--witness-token", TOKEN], cases].concat())
    };
    let clean = calling_for(None, &["--group", "states"]).exits(0);
    assert!(!clean.transcripts().contains(TOKEN));
    calling_for(Some("course:ABC"), &["ra/mandates/revoked"]).exits(3).says("belonged to no case");
}
