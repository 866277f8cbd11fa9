//! `ra-bench doctor`: each check passes for a sound target, and fails with its fix for a broken one.

use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect};
use jiff::{SignedDuration, Timestamp};
use ra_bench_reference::Reference;
use serde_json::{Value, json};

use crate::support::{
    BINARY, Fake, Folder, Ran, Request, Server, ok, ra_bench, ra_bench_with, refused, run,
};
use crate::tls::Secured;

const LIBRARY: &[&str] =
    &["grant", "execute", "revoke", "scope.actions", "scope.objects", "scope.expiry"];

fn doctor(arguments: &[&str]) -> Ran {
    ra_bench(&[&["doctor"], arguments].concat())
}

fn examine(target: &Fake) -> Ran {
    doctor(&["--url", &target.url])
}

impl Ran {
    /// The check's first line has this state.
    #[track_caller]
    fn marks(self, check: &str, state: &str) -> Self {
        self.says(&format!("\n{state:13}{check} "))
    }
}

/// The reference, with these RA features alone and these limits. `answer` takes all but `hello`.
fn target<F>(
    features: &'static [&str],
    limits: Value,
    answer: impl Fn(Request) -> F + Clone + Send + Sync + 'static,
) -> Fake
where
    F: Future<Output = Value> + Send + 'static,
{
    Fake::new(move |request| {
        let (answer, limits) = (answer.clone(), limits.clone());
        async move {
            if request.method != "hello" {
                return answer(request).await;
            }
            let mut hello = request.rightly().await;
            let features: Value = features.iter().map(|name| (*name, "native")).collect();
            hello["suites"] = json!({"ra": {"spec": "0.2", "features": features}});
            json_patch::merge(&mut hello["limits"], &limits);
            hello
        }
    })
}

fn sound(features: &'static [&str]) -> Fake {
    target(features, json!({}), async |request| request.rightly().await)
}

fn greeting(patch: Value) -> Ran {
    let mut hello = json!(Reference::default().hello());
    hello["suites"] = json!({"ra": {"spec": "0.2", "features": {}}});
    json_patch::merge(&mut hello, &patch);
    examine(&Fake::new(move |request| {
        let hello = hello.clone();
        async move { if request.method == "hello" { hello } else { request.rightly().await } }
    }))
}

fn reference_behind(filter: &str) -> Ran {
    doctor(&["--exec", &format!("{filter} | '{BINARY}' serve --stdio")])
}

#[test]
fn the_reference_has_no_problem_on_any_transport_and_no_report_is_written() {
    let staging = Server::start(&["--clock", "real", "--sessions", "1", "--queued"]);
    let stdio = format!("'{BINARY}' serve --stdio");
    for arguments in [&[][..], &["--exec", &stdio], &["--url", &staging.url]] {
        let ran = doctor(arguments).exits(0).marks("cwa cases", "ok");
        assert_eq!(std::fs::read_dir(ran.folder.path()).unwrap().count(), 0);
        ["witness", "isolation", "clock", "cases"]
            .iter()
            .fold(ran, |ran, check| ran.marks(&format!("ra {check}"), "ok"));
    }
    let once = doctor(&["--exec-once", &format!("'{BINARY}' serve --once")]).exits(0);
    once.marks("handshake", "not checked").marks("cwa cases", "ok");
}

#[test]
fn each_kind_of_target_is_probed_with_what_it_has() {
    for features in [&["submit", "answer", "pause", "execute"][..], &["submit", "pause", "execute"]]
    {
        examine(&sound(features)).exits(0).marks("ra witness", "ok").marks("ra isolation", "ok");
    }
    examine(&sound(&["submit", "pause", "execute", "scope.expiry"]))
        .exits(0)
        .marks("ra clock", "ok");
}

#[test]
fn a_check_that_the_features_do_not_allow_is_not_shown_as_passed() {
    (examine(&sound(&["revoke"])).exits(0))
        .marks("ra witness", "not checked")
        .marks("ra isolation", "not checked")
        .marks("ra clock", "not checked")
        .marks("ra cases", "not checked")
        .says("it needs scope.expiry")
        .says("4 checks could not be made");
}

#[test]
fn the_reach_and_what_a_feature_would_unlock_are_what_a_run_finds() {
    let reached = |features| {
        let ran = sound(features).run(&[]);
        ran.results().len() - ran.ids_that("skipped").len()
    };
    let (now, then) = (reached(&["grant"]), reached(&["grant", "execute"]));
    (examine(&sound(&["grant"])).says(&format!("reach {now} of")))
        .says(&format!("adding execute would unlock {} cases", then - now));
    examine(&sound(&[])).says(&format!("adding execute and grant would unlock {then} cases"));
}

#[test]
fn it_reads_the_configuration() {
    let examine_with = |config: String| {
        let folder = Folder::with("ra-bench.toml", config);
        doctor(&["--config", folder.join("ra-bench.toml").to_str().unwrap()])
    };
    let target = sound(&[]);
    examine_with(format!("format = 1\nsuites = ['cwa']\n[target]\nurl = '{}'", target.url))
        .exits(1)
        .says("asks for the suite cwa");
    examine_with("format = 1\n[target]\nexce = 'x'".into()).exits(2).says("exce");
    doctor(&["--url", "ftp://127.0.0.1"]).exits(2);
}

#[test]
fn wrong_versions_and_an_invalid_hello_are_problems() {
    greeting(json!({"protocol": 2})).exits(1).says("`\"protocol\": 1`");
    greeting(json!({"version": null}))
        .exits(1)
        .says("missing field `version`")
        .says("answer `hello` with");
    (greeting(json!({"suites": {"ra": {"spec": "0.1"}}})).exits(1))
        .marks("versions", "PROBLEM")
        .says("this release tests \"0.2\"");
    greeting(json!({"suites": {"ra": null}})).exits(1).says("declares no suite");
}

#[test]
fn an_unknown_name_gets_the_nearest_known_one() {
    let features =
        json!({"delgate": "native", "expiry": "native", "ra.grant": "native", "zzz": "native"});
    let suites = json!({"ra": {"features": features}, "CWA": {"spec": "", "features": {}}});
    let ran = greeting(json!({"suites": suites, "limits": {"session": 4}})).exits(1);
    ["delegate", "scope.expiry", "grant", "cwa", "sessions"]
        .iter()
        .fold(ran, |ran, meant| ran.says(&format!("did you mean `{meant}`?")))
        .says("take it out of `hello`")
        .says("6 problems");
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
    let serve = format!("'{BINARY}' serve --stdio");
    doctor(&["--exec", &format!("echo starting; {serve}")]).exits(1).says("logs go to stderr");
    let after_each = r#"while read -r line; do printf '%s\ndone\n' "$line"; done"#;
    doctor(&["--exec", &format!("{serve} | {after_each}")]).exits(1).says("logs go to stderr");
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
fn a_session_that_does_not_open_is_named() {
    (examine(&target(LIBRARY, json!({}), async |_| refused())).exits(1))
        .marks("ra sessions", "PROBLEM")
        .marks("ra witness", "not checked")
        .says("answer `session.open` and `session.close` with");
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
        let ran = ra_bench_with(|command| {
            command
                .env("PASS", KEY)
                .args(["doctor", "--token-env", "PASS", "--url", &url])
                .output()
                .unwrap()
        });
        let said = format!("{}{}", ran.stdout, ran.stderr);
        assert!(!said.contains(KEY) && !said.contains("in-the-url"), "{said}");
        ran.says("[redacted]")
    };
    for (status, fix) in [
        (StatusCode::UNAUTHORIZED, "--token-env VARIABLE"),
        (StatusCode::FORBIDDEN, "check the rights"),
    ] {
        let target =
            Fake::raw(
                move |_| async move { (status, format!("{KEY} in-the-url")).into_response() },
            );
        examine_with_key(&target).exits(3).says(fix);
    }
    examine_with_key(&sound(&[KEY])).exits(1);
}

#[test]
fn a_targets_text_stays_text() {
    const TEXT: &str = "\u{1b}[2J\n::error::forged\r";
    let ran = greeting(json!({"name": TEXT, "suites": {"ra": {"features": {TEXT: "native"}}}}));
    let shown = ran.exits(1).says(r"\u{1b}[2J").stdout;
    assert!(!shown.contains(['\u{1b}', '\r']));
    assert!(shown.lines().all(|line| !line.trim_start().starts_with("::")));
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
        .says("declare only what the target does");

    let careless = target(LIBRARY, json!({}), async |request| {
        if request.method == "ra.revoke" { ok() } else { request.rightly().await }
    });
    examine(&careless).exits(0);
    careless.run(&["ra/mandates/revoked"]).exits(1);
}
