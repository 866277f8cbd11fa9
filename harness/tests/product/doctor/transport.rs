//! Commands, URLs, certificates and framing.

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect};
use serde_json::json;

use super::{doctor, examine, sound, target};
use crate::support::{Fake, Folder, Ran, Server, faulty, ok, refused, run};
use crate::tls::Secured;

fn reference_behind(filter: &str) -> Ran {
    examine_command(&format!("{filter} | {}", faulty(&[])))
}

fn examine_command(line: &str) -> Ran {
    let project = Folder::with("ra-bench.toml", "format = 1\nsuites = ['ra']");
    project.ra_bench(&["doctor", "--exec", line])
}

#[test]
fn a_command_that_does_not_start_is_named() {
    for option in ["--exec", "--exec-once"] {
        doctor(&[option, "no-such-adapter"]).exits(3).says("check its spelling and PATH");
    }
    doctor(&["--exec", ": > plain; ./plain"]).exits(3).says("chmod +x");
    run(&["--exec", "no-such-adapter"]).exits(3).says("check its spelling and PATH");
    // An interpreter that lacks its script exits as an assembler does that rejects a snapshot.
    doctor(&["--exec-once", "exit 2"]).exits(1).marks("cwa cases", "PROBLEM");
}

#[test]
fn logs_on_stdout_and_unflushed_replies_are_named() {
    let serve = faulty(&[]);
    examine_command(&format!("echo starting; {serve}")).exits(1).says("logs go to stderr");
    let after_each = r#"while read -r line; do printf '%s\ndone\n' "$line"; done"#;
    examine_command(&format!("{serve} | {after_each}")).exits(1).says("logs go to stderr");
    doctor(&["--exec", &format!("{serve} | sort"), "--timeout", "1"])
        .exits(3)
        .says("flushes stdout");
}

#[test]
fn an_adapter_that_cuts_requests_short_or_reads_only_one_is_named() {
    for filter in [r#"while read -r line; do printf '%.8192s\n' "$line"; done"#, "head -n 1"] {
        reference_behind(filter).exits(1).marks("framing", "PROBLEM");
    }
    reference_behind("head -n 1").says("answer requests in a loop");
}

#[test]
fn an_error_that_becomes_a_refusal_or_a_crash_is_named() {
    let refusing =
        target(&[], json!({}), async |request| if request.is_a_step() { refused() } else { ok() });
    let crashing = r#"while read -r line; do case $line in *'"ra.'*) exit;; esac; printf '%s\n' "$line"; done"#;
    for ran in [examine(&refusing), reference_behind(crashing)] {
        ran.exits(1).marks("ra errors", "PROBLEM").says("with a JSON-RPC error");
    }
}

#[test]
fn a_wrong_url_is_named() {
    // Bound, so that nothing else takes the port, and not listening.
    let closed = tokio::net::TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let nobody = format!("http://{}", closed.local_addr().unwrap());
    let server = Server::start(&[]);
    let tls = Secured::start(false);
    let page = Fake::raw(async |_| Html("<!doctype html><h1>Sign in</h1>").into_response());
    let moved = Fake::raw(async |_| Redirect::permanent("/rpc/").into_response());
    for (url, fix) in [
        (&nobody, "nothing listens there"),
        (&format!("{}/rpc", server.url), "check the path in --url"),
        (&page.url, "this is a web page"),
        (&moved.url, "the final address"),
        (&server.url.replace("http:", "https:"), "start --url with http://"),
        (&tls.url.replace("https:", "http:"), "start --url with https://"),
    ] {
        doctor(&["--url", url]).exits(3).marks("handshake", "PROBLEM").says(fix);
    }
}

#[test]
fn certificates_that_are_not_trusted_are_named_and_the_fixes_work() {
    let target = Secured::start(true);
    target.files.write("ra-bench.toml", "format = 1\nsuites = ['ra']");
    let examine_with = |options: &[&str]| {
        target.files.ra_bench(&[&["doctor", "--url", &target.url], options].concat())
    };
    examine_with(&[]).exits(3).says("--ca FILE");
    examine_with(&["--ca", "ca.pem"]).exits(3).says("give --client-cert");
    examine_with(&["--ca", "ca.pem", "--client-cert", "client.pem", "--client-key", "client.key"])
        .exits(0);
}

#[test]
fn being_kept_out_is_named_and_credentials_are_not() {
    const KEY: &str = "hunter2-hunter2";
    let examine_with_key = |target: &Fake| {
        let url = format!("{}/?key=in-the-url", target.url);
        let arguments = ["doctor", "--token-env", "PASS", "--url", &url];
        let ran = Folder::new().ra_bench_with(&arguments, |command| {
            command.env("PASS", KEY);
        });
        let said = format!("{}{}", ran.stdout, ran.stderr);
        assert!(!said.contains(KEY) && !said.contains("in-the-url"), "{said}");
        ran.says("[redacted]")
    };
    for (status, fix) in [
        (StatusCode::UNAUTHORIZED, "--token-env VARIABLE"),
        (StatusCode::FORBIDDEN, "check the rights"),
    ] {
        let echo = move |_| async move { (status, format!("{KEY} in-the-url")).into_response() };
        examine_with_key(&Fake::raw(echo)).exits(3).says(fix);
    }
    examine_with_key(&sound(&[KEY])).exits(1);
}
