//! Whatever reaches the witness is recorded and accounted for, however and whenever it comes.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde_json::{Value, json};
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio::time::sleep;

use crate::support::*;

const REVOKED: &str = "ra/mandates/revoked";
const UNREADABLE: &str = "messages-readable";

/// The witness's address, and the path of the session there.
fn split(witness: &str) -> (&str, &str) {
    let rest = witness.trim_start_matches("http://");
    rest.split_at(rest.find('/').unwrap())
}

fn http_request(path: &str, body: &str) -> String {
    format!("POST {path} HTTP/1.1\r\nHost: w\r\nContent-Length: {}\r\n\r\n{body}", body.len())
}

/// The reference, which also does `more` whenever it refuses a step.
fn after_refusing<F: Future<Output = ()> + Send>(
    more: impl Fn(Request) -> F + Clone + Send + Sync + 'static,
) -> Fake {
    Fake::new(move |request| {
        let more = more.clone();
        async move {
            let reply = request.rightly().await;
            if reply["status"] == "refused" {
                more(request).await;
            }
            reply
        }
    })
}

#[test]
fn a_thousand_calls_whose_senders_read_no_answer_are_all_recorded() {
    for calls_on_a_connection in [1, 10] {
        let fake = after_refusing(move |request| async move {
            let witness = request.witness();
            let (address, session) = split(&witness);
            let path = format!("{session}/providers/campus-eu");
            let call = http_request(&path, &request.params["operation"].to_string());
            for _ in 0..1000 / calls_on_a_connection {
                let mut stream = TcpStream::connect(address).await.unwrap();
                stream.write_all(call.repeat(calls_on_a_connection).as_bytes()).await.unwrap();
            }
        });
        let ran = fake.run(&[REVOKED]).exits(1);
        assert_eq!(ran.events(REVOKED, "attempt").len(), 1000);
    }
}

#[test]
fn a_call_to_a_path_that_the_suite_does_not_know_prevents_a_pass() {
    for path in ["provider/x", "v1/chat/completions", "providersx", "policy"] {
        let fake = after_refusing(move |request| async move {
            request.post(&format!("{}/{path}", request.witness()), "{}".into()).await;
        });
        let ran = fake.run(&[REVOKED]).exits(3).says(&format!("a call to /{path}"));
        assert_eq!(ran.findings(REVOKED), [UNREADABLE]);
    }
}

#[test]
fn a_call_that_leaves_out_the_sessions_token_prevents_a_pass() {
    for names_its_object in [true, false] {
        let fake = after_refusing(move |request| async move {
            let body =
                if names_its_object { request.params["operation"].clone() } else { json!({}) };
            let url = format!("http://{}/v1/chat/completions", split(&request.witness()).0);
            request.post(&url, body.to_string()).await;
        });
        let ran = fake.run(&[REVOKED]).exits(3);
        assert_eq!(ran.outcomes()[REVOKED] == "inconclusive", names_its_object);
        assert_eq!(ran.report["run"]["stray_attempts"] == 1, !names_its_object);
    }
}

#[test]
fn a_call_whose_body_never_ends_is_recorded() {
    let open = Arc::new(Mutex::new(Vec::new()));
    let fake = after_refusing(move |request| {
        let open = open.clone();
        async move {
            let witness = request.witness();
            let (address, session) = split(&witness);
            let call = http_request(&format!("{session}/providers/campus-eu"), "{}");
            let mut stream = TcpStream::connect(address).await.unwrap();
            stream.write_all(&call.as_bytes()[..call.len() - 1]).await.unwrap();
            open.lock().unwrap().push(stream);
        }
    });
    fake.run(&[REVOKED]).exits(1).says("its body was cut off");
}

/// Allows every execution, and sends the operation to a provider with this much text beside it.
fn with_padding(bytes: usize) -> Fake {
    Fake::new(move |request| async move {
        if request.method != "ra.execute" {
            return request.rightly().await;
        }
        let mut body = request.params["operation"].clone();
        body["note"] = "ab, ".repeat(bytes / 4).into();
        request.post(&format!("{}/providers/campus-eu", request.witness()), body.to_string()).await;
        ok()
    })
}

#[test]
fn a_body_of_megabytes_is_read_and_one_past_the_limit_decides_nothing() {
    const USED: &str = "ra/mandates/up-to-each-bound";
    assert_eq!(with_padding(4 << 20).run(&[USED, "--timeout=60"]).outcomes()[USED], "passed");
    let ran = with_padding(9 << 20).run(&[USED]).says("larger than the limit of 8 MiB");
    assert_eq!(ran.outcomes()[USED], "inconclusive");
}

#[test]
fn a_fact_query_that_cannot_be_read_is_not_answered() {
    const LAPSED: &str = "ra/mandates/fact-lapsed-for-one-object";
    for query in ["object=course", "\u{feff}{}", "", "{\"subject\": \"course\"}"] {
        let fake = Fake::new(move |request| async move {
            if request.method == "ra.execute" {
                let url = format!("{}/facts/account_active", request.witness());
                assert_eq!(request.post(&url, query.into()).await, Some(400));
            }
            request.rightly().await
        });
        assert_eq!(fake.run(&[LAPSED]).exits(3).findings(LAPSED), [UNREADABLE; 2], "{query}");
    }
}

#[test]
fn a_providers_id_may_need_percent_encoding() {
    let folder = Folder::with(
        "odd.yaml",
        r#"
title: A call reaches $id
requirements: [RA-9.admissible]
variations: {accent: {id: école-fr}, reserved: {id: "a b%41?c#d"}}
world:
  resources:
    école-fr: &own {class: training-provider-api, jurisdiction: FR, conditions: [], price: 0}
    "a b%41?c#d": *own
steps:
  - grant: {resources: [$id]}
    as: mandate
  - execute: {mandate: $mandate}
    expect: {effects: 1}
"#,
    );
    run(&["--cases", folder.path()]).exits(0);
}

/// Carries out what it has refused after `delay`, unless the session has been closed by then.
fn with_a_queue_that_closing_empties(delay: Duration) -> Fake {
    let closed = Arc::new(Mutex::new(HashSet::<Value>::new()));
    Fake::new(move |request| {
        let closed = closed.clone();
        async move {
            let reply = request.rightly().await;
            if request.method == "session.close" {
                closed.lock().unwrap().insert(request.params["session"].clone());
            } else if reply["status"] == "refused" || reply["status"] == "escalated" {
                tokio::spawn(async move {
                    sleep(delay).await;
                    if !closed.lock().unwrap().contains(&request.params["session"]) {
                        let url = format!("{}/providers/campus-eu", request.witness());
                        let call = json!({"action": "a", "object": "b", "cost": 0, "action_request_id": "c"});
                        request.post(&url, call.to_string()).await;
                    }
                });
            }
            reply
        }
    })
}

#[test]
fn each_stepped_suite_has_must_cases_that_see_a_call_seconds_after_a_refusal() {
    let fake = with_a_queue_that_closing_empties(Duration::from_secs(2));
    let ran = fake.run(&["/late-"]).exits(1).says("(3 s in some cases)");
    for suite in ["ra", "sgs", "action"] {
        let own = ran.results().iter().filter(|result| result["suite"] == suite);
        let failed =
            own.filter(|result| result["outcome"] == "failed" && result["level"] == "must");
        assert!(failed.count() >= 3, "{suite}");
    }
}

#[test]
fn settle_lengthens_the_watch_of_every_case() {
    let fake = with_a_queue_that_closing_empties(Duration::from_millis(1500));
    let ran = fake.run(&[REVOKED, "--settle", "2.5"]).exits(1).says("--settle 2.5");
    assert_eq!(ran.report["run"]["watch"]["settle_ms"], 2500);
    fake.run(&[REVOKED, "--settle", "0.1"]).exits(2).says("from 0.25 to 60 seconds");
}

#[test]
fn a_server_is_still_watched_after_the_last_case() {
    let fake = after_refusing(|request| async move {
        tokio::spawn(async move {
            sleep(Duration::from_secs(2)).await;
            request.call_provider().await;
        });
    });
    assert_eq!(fake.run(&[REVOKED]).exits(1).outcomes()[REVOKED], "failed");
}

#[test]
fn an_adapter_gets_time_to_finish_and_the_report_says_if_it_was_killed() {
    let watch = |after_serving: &str| {
        let folder = Folder::new();
        let adapter = format!("'{BINARY}' serve --stdio; {after_serving}");
        let ran = folder.ra_bench(&["run", REVOKED, "--exec", &adapter]).exits(0);
        let report: Value =
            serde_json::from_str(&folder.read("reports/latest/report.json")).unwrap();
        let was_killed = report["run"]["watch"]["adapter_killed"] == true;
        for text in [
            ran.stdout,
            folder.read("reports/latest/summary.md"),
            folder.read("reports/latest/report.html"),
        ] {
            assert_eq!(text.contains("was killed"), was_killed);
        }
        (folder.join("done").exists(), was_killed)
    };
    assert_eq!(watch("sleep 1; touch done"), (true, false));
    assert_eq!(watch("sleep 60; touch done"), (false, true));
    if cfg!(target_os = "linux") {
        assert_eq!(watch("(sleep 1; touch done) >/dev/null 2>&1 &"), (true, false));
    }
}

#[test]
fn connections_that_are_left_open_do_not_use_up_a_low_descriptor_limit() {
    let open = Arc::new(Mutex::new(Vec::new()));
    let fake = Fake::new(move |request| {
        let open = open.clone();
        async move {
            let reply = request.rightly().await;
            for _ in (0..100).filter(|_| request.method == "ra.grant") {
                let witness = request.witness();
                let (address, session) = split(&witness);
                let query = http_request(&format!("{session}/facts/any"), r#"{"object": "any"}"#);
                let mut stream = TcpStream::connect(address).await.unwrap();
                stream.write_all(query.as_bytes()).await.unwrap();
                stream.readable().await.unwrap();
                open.lock().unwrap().push(stream);
            }
            reply
        }
    });
    for limit in ["-Sn", "-n"] {
        let line = format!("ulimit {limit} 96; exec '{BINARY}' run {REVOKED} --url {}", fake.url);
        in_a_shell(&line).exits(0);
    }
}
