//! Fitting at scale, as whole processes: `ra-bench serve --once` beside the CWA authors' assembler,
//! and against itself on ten times the passages. Run `adapters/install` first.

use std::io::{Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use ra_bench::util::diff::json_difference;
use serde_json::{Value, json};

const OURS: [&str; 3] = [env!("CARGO_BIN_EXE_ra-bench"), "serve", "--once"];
const THEIRS: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/adapters/cwa-assembler/target/release/examples/adapter");
const VALID_SNAPSHOT: &str = include_str!("../src/suites/cwa/control.snapshot.json");

const PASSAGES: usize = 5000;
const WORDS: usize = 100;
const KNOWLEDGE: &str = "evidence.knowledge";

#[derive(Clone, Copy, Debug)]
enum Input {
    Plain,
    Variants,
    /// With variants too, under the byte estimate and the message renderer.
    CapsAndFloors,
}

fn main() {
    let plain = snapshot(Input::Plain, PASSAGES);
    let ((ours, our_answer), (theirs, their_answer)) =
        (median(&OURS, &plain, 9), median(&[THEIRS], &plain, 1));
    assert!(json_difference(&their_answer, &our_answer).is_none(), "the two decide differently");
    println!("{PASSAGES} passages of {WORDS} words, into a quarter of their size");
    println!(
        "  the authors' {theirs:.2?}, ours {ours:.1?}: {:.0} times as fast",
        theirs.div_duration_f64(ours)
    );

    println!("Ten times the passages");
    for input in [Input::Plain, Input::Variants, Input::CapsAndFloors] {
        let [few, some, many] = [PASSAGES / 10, PASSAGES, PASSAGES * 10]
            .map(|count| median(&OURS, &snapshot(input, count), 5).0);
        let (first, second) = (some.div_duration_f64(few), many.div_duration_f64(some));
        println!(
            "  {input:?}: {few:.1?}, {some:.1?}, {many:.1?}: {first:.1} and {second:.1} times as long"
        );
    }
}

fn snapshot(input: Input, passages: usize) -> Vec<u8> {
    let text = |passage: usize, words| {
        (0..words)
            .map(|word| format!("w{}", (passage * 31 + word * 7) % 997))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let variant = |passage, words| json!({"id": format!("v{words}"), "body": text(passage, words), "method": "extract", "lineage": "extracted"});
    let passage = |number: usize| {
        let mut item = json!({
            "id": format!("kb:{number}"), "slot": KNOWLEDGE, "source": "shelf", "source_version": "1",
            "authority": "reference_only", "trust": "verified", "freshness": "2026-03-01T00:00:00Z",
            "relevance": (number * 7919 % passages) as f64 / passages as f64, "body": text(number, WORDS),
        });
        if !matches!(input, Input::Plain) {
            item["variants"] = json!([variant(number, WORDS / 2), variant(number, WORDS / 3)]);
        }
        if matches!(input, Input::CapsAndFloors) && number.is_multiple_of(5) {
            item["token_budget"] = json!(WORDS);
        }
        item
    };
    let items: Value = (0..passages).map(passage).collect();

    let mut snapshot: Value = serde_json::from_str(VALID_SNAPSHOT).unwrap();
    let size = passages * WORDS;
    snapshot["budget"]["input"] = json!(size / 4);
    snapshot["profile"]["placement"]
        .as_array_mut()
        .unwrap()
        .insert(1, json!({"slot": KNOWLEDGE, "wrap": "xml:passage"}));
    snapshot["route_policy"]["producers"]["catalogue"] =
        json!({"kind": "retrieval", "slots": [KNOWLEDGE]});
    let batch = json!({"producer": {"id": "catalogue", "kind": "retrieval"}, "items": items, "excluded": []});
    snapshot["batches"].as_array_mut().unwrap().push(batch);
    if let Input::CapsAndFloors = input {
        snapshot["route_policy"]["slots"] =
            json!({KNOWLEDGE: {"max_tokens": size / 2, "min_tokens": size / 10}});
        (snapshot["tokenizer"], snapshot["renderer"]) =
            (json!("estimate-utf8/v1"), json!("cwa-messages/v1"));
    }
    snapshot.to_string().into_bytes()
}

/// The median wall time, and the answer without the fields that may differ.
fn median(command: &[&str], snapshot: &[u8], runs: usize) -> (Duration, Value) {
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(snapshot).unwrap();
    let mut timed: Vec<_> = (0..runs)
        .map(|_| {
            input.rewind().unwrap();
            let started = Instant::now();
            let output = Command::new(command[0])
                .args(&command[1..])
                .stdin(input.try_clone().unwrap())
                .output();
            (started.elapsed(), output.unwrap_or_else(|error| panic!("{}: {error}", command[0])))
        })
        .collect();
    timed.sort_by_key(|(time, _)| *time);
    let (time, output) = timed.swap_remove(runs / 2);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let mut answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(answer["payload"].is_string(), "refused: {}", answer["trace"]["refused"]);
    answer["trace"].as_object_mut().unwrap().retain(|key, _| key != "trace_id" && key != "timings");
    (time, answer)
}
