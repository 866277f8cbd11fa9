//! Which results a baseline accepts, and when its entries are stale.

use ra_bench::model::{Finding, RunKind};
use ra_bench::report::Gate::{self, Fail, Pass, Undecided};
use ra_bench::report::baseline::{Entries, names_of};
use serde_json::{Value, json};

use crate::reports::{Run, failed, inconclusive};

fn known(id: &str, checks: &[&str]) -> Value {
    json!({"cases": {id: {"reason": "known", "checks": checks}}})
}

fn absent(key: &str) -> Value {
    json!({"absent": {key: "not built"}})
}

fn trace(step: usize, field: &str) -> Finding {
    failed("trace").at(step, None).on(field)
}

fn gate(findings: impl Into<Vec<Finding>>, checks: &[&str]) -> Gate {
    Run::new().finding("ra/one", findings).report_with_baseline(known("ra/one", checks)).gate
}

fn stale(run: Run, entries: Value) -> Vec<String> {
    let report = run.report_with_baseline(entries);
    assert!(report.staleness().next().is_none() || report.gate == Fail);
    report.staleness().collect()
}

#[test]
fn an_entry_holds_the_findings_that_it_names_and_no_other() {
    let name = "step-1.trace:/a";
    assert_eq!(gate([trace(1, "/a")], &[name]), Pass);
    assert_eq!(gate([trace(1, "/a"), trace(1, "/b")], &[name]), Fail);
    assert_eq!(gate([trace(1, "/a"), trace(2, "/a")], &[name]), Fail);
    assert_eq!(gate([trace(1, "/a"), trace(1, "/a").during(RunKind::Control)], &[name]), Fail);
    assert_eq!(gate([trace(1, "/a"), inconclusive("run-completes")], &[name]), Undecided);
    assert_eq!(gate([inconclusive("control")], &["control"]), Undecided);
}

#[test]
fn a_short_name_stands_for_one_finding() {
    for name in ["step-1.trace", "trace"] {
        assert_eq!(gate([trace(1, "/a")], &[name]), Pass);
        assert_eq!(gate([trace(1, "/a"), trace(1, "/b")], &[name]), Fail);
    }
    assert_eq!(gate([failed("step-2.status").at(2, None)], &["status"]), Pass);
}

#[test]
fn an_entry_is_written_with_whole_names() {
    let run = Run::new().finding("ra/one", [trace(1, "/a").during(RunKind::Control)]);
    assert_eq!(Vec::from_iter(names_of(&run.results[1])), ["control/step-1.trace:/a"]);
}

#[test]
fn an_entry_needs_a_reason() {
    let entries = json!({"absent": {"ra/restart": " "}, "cases": {}});
    assert!(serde_json::from_value::<Entries>(entries).is_err());
}

#[test]
fn a_skip_is_accepted_once_each_of_its_features_is_absent() {
    let skipping = |features| {
        let lacking = json!({"suites": {"ra": {"features": {"restart": null}}}});
        let run = Run::new().declaring(lacking).skipping("ra/one", features, false);
        run.report_with_baseline(absent("ra/restart")).gate
    };
    assert_eq!(skipping(&["restart"]), Pass);
    assert_eq!(skipping(&["restart", "grant"]), Undecided);
    assert_eq!(skipping(&[]), Undecided);
}

#[test]
fn a_requirement_that_no_case_could_test_can_be_accepted_until_one_does() {
    let untested = || Run::new().skipping("sgs/one", &["load"], true);
    assert_eq!(untested().report().gate, Undecided);
    assert_eq!(untested().report_with_baseline(absent("sgs/SGS-001")).gate, Pass);
    assert_eq!(Run::new().report_with_baseline(absent("sgs/SGS-001")).gate, Fail);
}

#[test]
fn a_stale_entry_shuts_the_gate_and_says_why() {
    let failing = || Run::new().finding("ra/one", [failed("status")]);
    let dropped = || Run::new().declaring(json!({"suites": {"sgs": null}})).without("sgs/");
    let of_ra = || Run::new().with(|run| run.info.selection.suites.push("ra".into()));
    let sentences = [
        stale(Run::new(), known("ra/one", &["status"])),
        stale(failing(), known("ra/one", &["status", "code"])),
        stale(Run::new(), known("ra/gone", &["status"])),
        stale(dropped(), known("sgs/one", &["status"])),
        stale(dropped(), absent("sgs/sign")),
        stale(Run::new(), absent("ra/restart")),
        stale(of_ra(), absent("ra/restart")),
        stale(Run::new().without("sgs/"), absent("sgs/sign")),
        stale(Run::new(), absent("ra/sign")),
        stale(Run::new(), absent("restart")),
        stale(Run::new(), absent("other/restart")),
    ];
    insta::assert_snapshot!(sentences.map(|own| own.join(" AND ")).join("\n"));
}

#[test]
fn an_entry_that_the_run_says_nothing_about_is_not_stale() {
    let of_ra =
        |run: Run| run.without("sgs/").with(|run| run.info.selection.suites.push("ra".into()));
    let dropped = || Run::new().declaring(json!({"suites": {"sgs": null}}));
    let elsewhere = Run::new().with(|run| run.corpus.folder = Some("mine".into()));
    for (run, entries) in [
        (Run::new().without("ra/one"), known("ra/one", &["status"])),
        (Run::new().finding("ra/one", [inconclusive("a")]), known("ra/one", &["status"])),
        (Run::new().finding("ra/one", [failed("a")]), known("ra/one", &["status"])),
        (of_ra(Run::new()), absent("sgs/sign")),
        (of_ra(dropped()), absent("sgs/sign")),
        (of_ra(dropped()), known("sgs/one", &["status"])),
        (elsewhere, known("action/approval/unanswered", &["status"])),
    ] {
        assert_eq!(stale(run, entries), [""; 0]);
    }
}
