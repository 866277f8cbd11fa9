//! What results mean for CI.

use ra_bench::corpus::Shards;
use ra_bench::report::Gate::{self, Fail, Pass, Undecided};
use serde_json::json;

use crate::reports::{EXPIRY, Run, broken_invariant, failed, inconclusive};

fn gate(run: Run) -> Gate {
    run.report().gate
}

fn strict(run: Run) -> Run {
    run.with(|run| run.info.strict = true)
}

fn obstacles(run: Run) -> Vec<String> {
    let report = run.report();
    let all: Vec<_> = report.obstacles().into_iter().map(|(_, why)| why).collect();
    assert_eq!(report.gate, if all.is_empty() { Pass } else { Undecided });
    all
}

#[test]
fn the_worst_must_case_decides() {
    let undecided = || Run::new().finding("ra/one", [inconclusive("status")]);
    assert_eq!(gate(Run::new()), Pass);
    assert_eq!(gate(undecided()), Undecided);
    assert_eq!(gate(Run::new().skipping("ra/one", &["restart"], false)), Undecided);
    assert_eq!(gate(undecided().finding("ra/two", [failed("status")])), Fail);
    assert_eq!(gate(Run::new().finding("ra/advice", [broken_invariant(EXPIRY)])), Fail);
}

#[test]
fn an_advisory_case_counts_only_when_strict() {
    let run = || Run::new().finding("ra/advice", [failed("status")]);
    assert_eq!((gate(run()), gate(strict(run()))), (Pass, Fail));
}

#[test]
fn a_draft_and_an_optional_skip_never_count() {
    let draft = Run::new().finding("ra/one", [failed("status")]);
    let draft = draft.changing("ra/one", |own| own.draft = Some("later".into()));
    for run in [draft, Run::new().skipping("ra/one", &["pause"], true)] {
        let report = strict(run).report();
        assert_eq!(report.gate, Pass);
        assert!(!report.is_gated(&report.results[1]));
        assert_eq!(format!("{:?}", report.gate_effect(&report.results[1])), "Free");
    }
}

#[test]
fn a_run_that_shows_too_little_is_undecided() {
    let with = |change: fn(&mut Run)| Run::new().with(change);
    let merged = Shards { count: 2, present: [1].into(), merged: true };
    let only_one = || Run::new().without("ra/");
    for (run, why) in [
        (with(|run| run.target.unreachable = Some("no".into())), "the target did not say hello"),
        (with(|run| run.info.interrupted = true), "the run was interrupted"),
        (with(|run| run.info.stray_attempts = 2), "2 provider calls belonged to no case"),
        (Run::new().with(|run| run.info.shards = Some(merged)), "shard 2 of 2 is missing"),
        (only_one().changing("sgs/one", |own| own.draft = Some("a".into())), "no case was judged"),
        (only_one().finding("sgs/one", [inconclusive("status")]), "no case was judged"),
    ] {
        assert_eq!(obstacles(run), [why]);
    }
    assert_eq!(
        obstacles(only_one().skipping("sgs/one", &["load"], true)),
        ["no case was judged", "no case could test sgs/SGS-001"]
    );
    assert!(obstacles(with(|run| run.info.shards = "1/2".parse().ok())).is_empty());
}

#[test]
fn a_misspelt_name_is_an_obstacle_where_it_kept_cases_from_running() {
    let selecting =
        |run: Run, suite: &str| run.with(|run| run.info.selection.suites.push(suite.into()));
    let of_a_suite = || {
        Run::new().declaring(json!({"suites": {"cwa": null, "CWA": {"spec": "1", "features": {}}}}))
    };
    assert_eq!(
        obstacles(of_a_suite()),
        ["`hello` declares the unknown suite `CWA`; did you mean `cwa`?"]
    );
    assert!(obstacles(selecting(of_a_suite(), "ra")).is_empty());

    let features = json!({"features": {"load": null, "laod": "native"}});
    let of_a_feature = || Run::new().declaring(json!({"suites": {"sgs": features}}));
    assert_eq!(obstacles(of_a_feature().without("sgs/")).len(), 1);
    assert_eq!(obstacles(selecting(of_a_feature(), "sgs")).len(), 1);
    assert!(obstacles(selecting(of_a_feature().without("sgs/"), "ra")).is_empty());
}

#[test]
fn an_untested_requirement_is_no_further_obstacle_for_a_partial_system() {
    let untested = || Run::new().without("ra/advice").skipping("ra/one", &["pause"], true);
    let keys = |run: Run| run.report().untested_keys().collect::<Vec<_>>();
    assert_eq!(keys(untested().skipping("ra/two", &["bind"], true)), ["ra/RA-8.scope"]);
    let partial = untested().skipping("ra/two", &["submit"], false);
    let partial = partial.changing("ra/two", |own| own.requirements.clear());
    assert!(partial.report().suites["ra"].untested.len() == 1 && keys(partial).is_empty());
}
