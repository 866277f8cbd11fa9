//! A target with few sessions has them shared among runs.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use ra_bench_schemas::protocol::Clock;
use serde_json::json;

use crate::support::{Fake, Folder, Ran, reference, refused};

const CASES: [&str; 3] = ["RA-8.revocation", "context-lost", "injected"];

/// Gives the run and the number of sessions that were opened. A session takes `room` passages.
fn with_sessions(sessions: u32, faults: &[&str], room: usize) -> (Ran, usize) {
    let (opened, passages) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicUsize::new(0)));
    let counted = opened.clone();
    let target = Fake::around(reference(Clock::Virtual, faults), move |request| {
        if request.method == "session.open" {
            counted.fetch_add(1, Ordering::Relaxed);
            passages.store(0, Ordering::Relaxed);
        }
        let is_full =
            request.method == "ra.submit" && passages.fetch_add(1, Ordering::Relaxed) >= room;
        async move {
            let mut reply = if is_full { refused() } else { request.rightly().await };
            if request.method == "hello" {
                reply["limits"]["sessions"] = json!(sessions);
            }
            reply
        }
    });
    let folder = Folder::new();
    let ran =
        folder.ra_bench(&[&["run", "--suite", "ra", "--url", &target.url], &CASES[..]].concat());
    folder.ra_bench(&["report", "verify", "reports/latest/report.json"]).exits(0);
    (ran, opened.load(Ordering::Relaxed))
}

#[test]
fn sharing_changes_no_outcome() {
    let faults = ["binding-outlives-revocation", "document-can-approve"];
    let (apart, many) = with_sessions(1000, &faults, usize::MAX);
    let (shared, few) = with_sessions(1, &faults, usize::MAX);
    assert_eq!(apart.outcomes(), shared.outcomes());
    assert!(shared.exits(1).says("runs shared sessions").ids_that("failed").len() > 2);
    assert!(few * 3 < many && !apart.stdout.contains("shared sessions"), "{few} of {many}");
}

#[test]
fn a_case_that_its_neighbours_kept_from_being_judged_runs_again_alone() {
    let (ran, _) = with_sessions(1, &[], 20);
    assert_eq!(ran.ids_that("passed").len(), ran.results().len());
}
