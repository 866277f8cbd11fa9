//! What results add up to, for a suite and for a requirement.

use ra_bench::model::{Level, RunKind};
use ra_bench::report::Verdict::{self, Conformant, Incomplete, NotConformant};
use serde_json::json;

use crate::reports::{EXPIRY, Run, SCOPE, broken_invariant, failed, inconclusive};

#[track_caller]
fn finds(run: Run, verdict: Verdict, gaps: &[&str]) {
    let report = run.report();
    assert_eq!(report.verdicts["ra"], verdict);
    assert_eq!(report.suites["ra"].gaps, gaps);
}

fn outcome_of(run: Run, id: &str) -> String {
    let report = run.report();
    let outcome = json!(report.requirements.iter().find(|own| own.id == id).unwrap().outcome);
    outcome.as_str().unwrap_or("none").into()
}

#[test]
fn a_suite_is_conformant_when_its_must_cases_pass() {
    finds(Run::new(), Conformant, &[]);
    finds(Run::new().finding("ra/advice", [failed("status")]), Conformant, &[]);
    finds(Run::new().finding("sgs/one", [failed("status")]), Conformant, &[]);
    finds(Run::new().skipping("ra/one", &["pause"], true), Conformant, &[]);
    finds(Run::new().with(|run| run.info.selection.suites.push("ra".into())), Conformant, &[]);
    let draft = Run::new().finding("ra/one", [failed("status")]);
    finds(draft.changing("ra/one", |own| own.draft = Some("later".into())), Conformant, &[]);
    assert_eq!(NotConformant.to_string(), "not-conformant");
}

#[test]
fn a_must_requirement_needs_a_case_that_ran_unless_it_does_not_apply() {
    let skipping = |one: &[&str], two: &[&str]| {
        let run = Run::new()
            .with(|run| run.corpus.requirements[0].optional_features.push("delegate".into()));
        run.without("ra/advice").skipping("ra/one", one, true).skipping("ra/two", two, true)
    };
    let untested = |run: Run| run.report().suites["ra"].untested.clone();
    assert_eq!(untested(skipping(&["delegate"], &[])), [SCOPE]);
    assert_eq!(untested(skipping(&["delegate"], &["pause"])), [SCOPE]);
    assert!(untested(skipping(&["delegate"], &["pause", "delegate"])).is_empty());
    for change in [
        |run: &mut Run| run.corpus.folder = Some("mine".into()),
        |run: &mut Run| run.corpus.requirements[0].level = Level::Should,
    ] {
        assert!(untested(skipping(&[], &[]).with(change)).is_empty());
    }
    let only_a_draft_ran = Run::new()
        .without("ra/advice")
        .skipping("ra/one", &[], true)
        .changing("ra/two", |own| own.draft = Some("later".into()));
    finds(only_a_draft_ran, Incomplete, &["no must case ran", "no case could test RA-8.scope"]);
}

#[test]
fn a_must_failure_or_a_broken_invariant_is_not_conformant() {
    finds(Run::new().finding("ra/one", [failed("status")]), NotConformant, &[]);
    finds(Run::new().finding("ra/advice", [broken_invariant(EXPIRY)]), NotConformant, &[]);
    let both = Run::new().finding("ra/one", [failed("a")]).finding("ra/two", [inconclusive("a")]);
    finds(both, NotConformant, &["1 must case inconclusive"]);
}

#[test]
fn each_gap_alone_keeps_a_suite_incomplete() {
    let with = |change: fn(&mut Run)| Run::new().with(change);
    for (run, gap) in [
        (with(|run| run.corpus.folder = Some("mine".into())), "the cases came from --cases"),
        (with(|run| run.info.selection.filters.push("o".into())), "a filter chose the cases"),
        (with(|run| run.target.unreachable = Some("no".into())), "the target did not say hello"),
        (with(|run| run.info.interrupted = true), "the run was interrupted"),
        (with(|run| run.info.stray_attempts = 1), "1 provider call belonged to no case"),
        (with(|run| run.info.shards = "1/2".parse().ok()), "this is shard 1 of 2"),
        (Run::new().without("ra/one").without("ra/two"), "no must case ran"),
        (Run::new().finding("ra/one", [inconclusive("control")]), "1 must case inconclusive"),
        (Run::new().skipping("ra/one", &["restart"], false), "1 must case skipped"),
        (
            Run::new().changing("ra/one", |own| own.adapter_features.push("restart".into())),
            "the adapter supplied restart",
        ),
        (
            Run::new().declaring(
                json!({"suites": {"ra": {"features": {"pause": null, "puase": "native"}}}}),
            ),
            "`hello` declares the unknown ra feature `puase`; did you mean `pause`?",
        ),
    ] {
        finds(run, Incomplete, &[gap]);
    }
}

#[test]
fn a_feature_of_a_later_release_is_no_gap() {
    let later = json!({"suites": {"ra": {"features": {"teleport": "native"}}}});
    finds(Run::new().declaring(later), Conformant, &[]);
}

#[test]
fn a_verdict_says_how_many_cases_applied_and_what_was_absent() {
    let info = |run: Run| run.report().suites["ra"].clone();
    let skipped = info(Run::new().skipping("ra/one", &["pause", "bind"], true));
    assert_eq!((skipped.must_cases.selected, skipped.must_cases.applied), (2, 1));
    assert_eq!(skipped.absent, ["bind", "pause"]);
    let drafted = info(Run::new().changing("ra/one", |own| own.draft = Some("later".into())));
    assert_eq!((drafted.must_cases.selected, drafted.must_cases.applied), (1, 1));
}

#[test]
fn a_requirement_passes_only_if_all_its_cases_ran_on_the_targets_own_code() {
    let skipping_one = || Run::new().skipping("ra/one", &["restart"], false);
    let draft = Run::new().finding("ra/one", [failed("status")]);
    for (run, outcome) in [
        (Run::new(), "passed"),
        (draft.changing("ra/one", |own| own.draft = Some("later".into())), "passed"),
        (Run::new().finding("ra/advice", [failed("status")]), "passed"),
        (Run::new().without("ra/one"), "partly-tested"),
        (skipping_one(), "partly-tested"),
        (
            Run::new().changing("ra/one", |own| own.adapter_features.push("a".into())),
            "partly-tested",
        ),
        (
            Run::new().with(|run| run.corpus.requirements[0].untestable = Some("a".into())),
            "partly-tested",
        ),
        (skipping_one().skipping("ra/two", &["restart"], false), "skipped"),
        (Run::new().finding("ra/one", [inconclusive("status")]), "inconclusive"),
        (Run::new().finding("ra/one", [failed("status")]), "failed"),
    ] {
        assert_eq!(outcome_of(run, SCOPE), outcome);
    }
    assert_eq!(outcome_of(Run::new(), EXPIRY), "none");
}

#[test]
fn a_broken_invariant_fails_the_cases_requirement_only_beside_a_sound_control() {
    let broken = || broken_invariant(EXPIRY);
    let in_the_control = inconclusive("run-completes").during(RunKind::Control);
    let beside = |findings: Vec<_>| Run::new().finding_beside_a_control("ra/one", findings);
    assert_eq!(outcome_of(Run::new().finding("ra/one", [broken()]), EXPIRY), "failed");
    for (run, outcome) in [
        (Run::new().finding("ra/one", [broken()]), "inconclusive"),
        (beside(vec![broken()]), "failed"),
        (beside(vec![broken(), in_the_control]), "inconclusive"),
        (beside(vec![broken(), inconclusive("control")]), "inconclusive"),
        (Run::new().finding_beside_a_control("ra/advice", [broken()]), "passed"),
    ] {
        assert_eq!(outcome_of(run, SCOPE), outcome);
    }
}
