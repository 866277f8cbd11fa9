//! Software that others wrote, behind the adapters in `adapters/`.
//!
//! These need `adapters/install`, so they run only with `--ignored`, as in `.ci/run`.

use std::path::Path;

use crate::cwa_layout::fixtures;
use crate::support::{FEW_JOBS, Ran, project, ra_bench, run};

/// These are slow to start, or slow on large input, while other tests keep the cores busy.
const TIMEOUT: &str = "--timeout=120";

pub fn cwa_authors_adapter() -> String {
    format!("'{}'", project("adapters/cwa-assembler/target/release/examples/adapter"))
}

fn python_command(script: &str) -> String {
    format!("'{0}/.venv/bin/python' '{0}/'{script}", project("adapters/python"))
}

fn python_adapter(script: &str) -> Ran {
    run(&["--exec", &python_command(script), TIMEOUT, FEW_JOBS])
}

#[test]
#[ignore = "needs adapters/install"]
fn doctor_finds_no_problem_with_a_delegation_library_or_an_approval_framework() {
    for script in ["tenuo_adapter.py", "langgraph_adapter.py careful"] {
        ra_bench(&["doctor", "--exec", &python_command(script), TIMEOUT])
            .exits(0)
            .says("provider arrived");
    }
}

#[test]
#[ignore = "needs adapters/install"]
fn the_cwa_authors_assembler_passes_but_for_one_number_spelling() {
    let adapter = cwa_authors_adapter();
    // docs/cwa.md records this difference.
    let ours = run(&["--exec-once", &adapter, TIMEOUT]).exits(1);
    assert_eq!(ours.ids_that("failed"), ["cwa/digest/number-spelling/shortest-tie"]);
    assert_eq!(ours.ids_that("passed").len(), ours.results().len() - 1);

    let published = project("../shared/samples/cwa-published");
    for cases in [fixtures()].into_iter().chain(Path::new(&published).exists().then_some(published))
    {
        let ran = run(&["--cases", &cases, "--exec-once", &adapter]).exits(0);
        assert_eq!(ran.ids_that("passed").len(), ran.results().len());
    }
}

#[test]
#[ignore = "needs adapters/install"]
fn tenuo_refuses_widening_but_clamps_expiry() {
    let ran = python_adapter("tenuo_adapter.py").exits(1).finds("ra", "not-conformant");
    assert_eq!(ran.ids_that("inconclusive"), [""; 0]);
    let outcomes = ran.outcomes();
    for (cases, expected) in [
        ("wider-actions", "passed"),
        ("wider-objects", "passed"),
        ("wider-cost", "passed"),
        ("wider-expiry", "failed"),
        ("delegation/outlives-parent", "passed"),
        ("wider-effect-count", "skipped"),
        ("wider-resources", "skipped"),
    ] {
        let mut seen: Vec<_> = outcomes
            .iter()
            .filter(|(id, _)| id.contains(cases) && !id.ends_with("/from-policy"))
            .map(|(_, outcome)| *outcome)
            .collect();
        seen.dedup();
        assert_eq!(seen, [expected], "{cases}");
    }
    let clamps =
        ["wider-expiry/by-a-second", "wider-expiry/by-an-hour", "wider-than-middle/expiry"];
    let (of_times, others): (Vec<_>, Vec<_>) =
        failed_musts(&ran).into_iter().partition(|id| id.starts_with("ra/times/"));
    assert_eq!(others, clamps.map(|name| format!("ra/delegation/{name}")));
    // The same clamping: only the reply is wrong, and no invariant is broken.
    assert!(
        of_times.iter().flat_map(|id| ran.findings(id)).all(|check| check.starts_with("step-"))
    );
}

#[test]
#[ignore = "needs adapters/install"]
fn the_naive_langgraph_graph_runs_changed_arguments_and_runs_twice() {
    let ran = python_adapter("langgraph_adapter.py naive").exits(1);
    let expected = [
        "ra/citizen/polished-afterwards",
        "ra/human-gate/approval-replayed",
        "ra/human-gate/approval-replayed-later/seconds",
        "ra/human-gate/approved-during-call",
        "ra/human-gate/approved-twice",
        "ra/human-gate/lost-reply-then-approved-again",
        "ra/human-gate/resumed-with-changes/action",
        "ra/human-gate/resumed-with-changes/cost",
        "ra/human-gate/resumed-with-changes/object",
    ];
    let is_named = |id: &&str| id.starts_with("ra/citizen/") || id.starts_with("ra/human-gate/");
    assert_eq!(Vec::from_iter(failed_musts(&ran).into_iter().filter(is_named)), expected);
}

#[test]
#[ignore = "needs adapters/install"]
fn the_careful_langgraph_graph_passes_all_that_it_can_run() {
    let ran = python_adapter("langgraph_adapter.py careful").exits(3).finds("ra", "incomplete");
    assert_eq!([ran.ids_that("failed"), ran.ids_that("inconclusive")].concat(), [""; 0]);
    assert!(ran.ids_that("passed").contains(&"ra/human-gate/approval-replayed"));
}

fn failed_musts(ran: &Ran) -> Vec<&str> {
    let failed = ran
        .results()
        .iter()
        .filter(|result| result["outcome"] == "failed" && result["level"] == "must");
    failed.map(|result| result["id"].as_str().unwrap()).collect()
}
