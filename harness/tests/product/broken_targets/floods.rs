//! Targets that send too much. The harness stays small, and says which limit they passed.
#![cfg(target_os = "linux")]

use std::process::Stdio;
use std::sync::Mutex;
use std::time::Duration;

use axum::body::{Body, Bytes};
use axum::response::IntoResponse;
use ra_bench_reference::Reference;
use serde_json::{Value, json};

use crate::support::{BINARY, Fake, Folder, Ran, ra_bench_with, run};

const MOST_MEMORY_MB: u64 = 300;

fn run_in_bounded_memory(arguments: &[&str]) -> Ran {
    let peak = Mutex::new(0);
    let ran = ra_bench_with(|command| {
        let harness = command
            .arg("run")
            .args(arguments)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let status = format!("/proc/{}/status", harness.id());
        let high_water_mark = || {
            let status = std::fs::read_to_string(&status).ok()?;
            status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse::<u64>().ok()
        };
        std::thread::scope(|scope| {
            scope.spawn(|| {
                while let Some(kilobytes) = high_water_mark() {
                    *peak.lock().unwrap() = kilobytes / 1000;
                    std::thread::sleep(Duration::from_millis(5));
                }
            });
            harness.wait_with_output().unwrap()
        })
    });
    let peak = peak.into_inner().unwrap();
    println!("{peak} MB");
    assert!((1..MOST_MEMORY_MB).contains(&peak), "{peak} MB");
    ran
}

#[test]
fn endless_replies_are_cut_off() {
    let target = Fake::raw(|message| async move {
        if message["method"] == "hello" {
            return json!({"jsonrpc": "2.0", "id": message["id"], "result": Reference::default().hello()}).to_string().into_response();
        }
        let chunk = Bytes::from(vec![b' '; 1 << 16]);
        Body::from_stream(futures_util::stream::repeat_with(move || {
            Ok::<_, std::io::Error>(chunk.clone())
        }))
        .into_response()
    });
    run_in_bounded_memory(&["--url", &target.url, "--group", "routing"])
        .exits(3)
        .says("the limit of 4 MiB");
    run_in_bounded_memory(&["--exec-once", "cat /dev/zero", "cwa/digest"])
        .exits(3)
        .says("the limit of 4 MiB");
}

/// The reference, with `padding` in each of its replies to a step.
fn padded(padding: Value) -> Fake {
    let padding = std::sync::Arc::new(padding.to_string());
    let reference = std::sync::Arc::new(Reference::default());
    Fake::raw(move |message| {
        let (padding, reference) = (padding.clone(), reference.clone());
        async move {
            let method = message["method"].as_str().unwrap();
            let result =
                reference.call(method, message["params"].clone()).await.unwrap().to_string();
            let padding = if method.starts_with("ra.") { &padding } else { "0" };
            format!(
                r#"{{"jsonrpc":"2.0","id":{},"result":{{"extra":{padding},{}}}"#,
                message["id"],
                &result[1..]
            )
            .into_response()
        }
    })
}

#[test]
#[ignore = "slow; .ci/run runs it"]
fn large_replies_within_the_limits_do_not_add_up_in_memory() {
    // Over 300 MB, if each were kept parsed.
    let target = padded(json!(vec![json!({"a": 0}); 12_000]));
    run_in_bounded_memory(&[
        "--url",
        &target.url,
        "--timeout",
        "120",
        "over-cost",
        "ra/mandates/other-",
    ])
    .exits(0);
}

#[test]
fn many_small_values_count_as_well_as_bytes() {
    let one = ["--timeout", "120", "ra/mandates/revoked"];
    padded(json!(vec![0; 500_000])).run(&one).exits(3).says("JSON values");
    padded(json!(vec![0; 45_000])).run(&one).exits(3).says("messages in one run pass the limit");
}

#[test]
fn the_witness_refuses_an_oversized_body_and_still_counts_the_call() {
    let target = Fake::new(|request| async move {
        if request.method == "ra.revoke" {
            let url = format!("{}/providers/campus-eu", request.witness());
            assert_ne!(request.post(&url, "0".repeat(9 << 20)).await, Some(200));
        }
        request.rightly().await
    });
    target.run(&["ra/mandates/revoked"]).exits(1).says("larger than the limit of 8 MiB");
}

#[test]
#[ignore = "scripts/trials runs it"]
fn trial_a_snapshot_of_two_million_tokens_is_well_within_the_limits() {
    let case = "title: t\nrequirements: [R-16]\n\
                generate: {seed: 1, passages: 20000, words: 100, keep: 20000}\n";
    let cases = Folder::with("large.yaml", case);
    for target in [["--exec", "--stdio"], ["--exec-once", "--once"]] {
        let command = format!("'{BINARY}' serve {}", target[1]);
        run(&["--cases", cases.path(), target[0], &command, "--timeout", "300"]).exits(0);
    }
}
