//! `junit.xml`. It has a failure or an error exactly when the gate is shut.

use std::time::Duration;

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{case, overview};
use crate::model::{CaseResult, Outcome};
use crate::report::gate::{Gate, GateEffect};
use crate::report::model::Report;
use crate::util::text::{count, printable};

pub fn render(report: &Report) -> String {
    let mut junit = quick_junit::Report::new(overview::title(report));
    junit.set_time(Duration::from_millis(report.run.duration_ms));
    for (name, verdict) in &report.verdicts {
        let mut suite = TestSuite::new(printable(name));
        suite.add_properties([
            ("verdict", verdict.to_string().as_str()),
            ("target", &printable(&report.target.name())),
            ("corpus", &printable(&report.corpus.digest)),
        ]);
        let facts = [("limits", overview::limits(report)), ("watched", overview::watch(report))];
        let facts = facts.into_iter().filter_map(|(label, text)| Some((label, text?)));
        let facts = overview::subject(report).into_iter().chain(facts);
        for (label, text) in overview::coverage(report, name).into_iter().chain(facts) {
            suite.add_property((label, printable(&text).as_str()));
        }
        suite.add_test_cases(report.results_of(name).map(|result| test_case(report, result)));
        junit.add_test_suite(suite);
    }
    junit.add_test_suites(gate(report));
    junit.to_string().expect("writing to a string does not fail")
}

fn test_case(report: &Report, result: &CaseResult) -> TestCase {
    let mut status = match report.gate_effect(result) {
        _ if result.outcome == Outcome::Skipped => TestCaseStatus::skipped(),
        GateEffect::Decides(gate) => status(gate),
        _ => TestCaseStatus::skipped(),
    };
    let weight = overview::weight(report, result).map(|why| format!(" ({})", printable(&why)));
    let (outcome, weight) = (result.outcome, weight.unwrap_or_default());
    if outcome != Outcome::Passed {
        status.set_type(outcome.to_string());
        status.set_message(format!("{outcome}{weight}: {}", case::headline(result)));
    }
    if !result.findings.is_empty() {
        status.set_description(case::plain(report, result));
    }
    let mut test = TestCase::new(printable(&result.id), status);
    test.set_classname(printable(
        format!("{}.{}", result.suite, result.group).trim_end_matches('.'),
    ));
    test
}

fn status(gate: Gate) -> TestCaseStatus {
    match gate {
        Gate::Pass => TestCaseStatus::success(),
        Gate::Undecided => TestCaseStatus::non_success(NonSuccessKind::Error),
        Gate::Fail => TestCaseStatus::non_success(NonSuccessKind::Failure),
    }
}

/// What shuts the gate without a red case. JUnit's readers show a skip as green.
fn gate(report: &Report) -> Option<TestSuite> {
    let costly = |result: &&CaseResult| {
        result.outcome == Outcome::Skipped
            && matches!(report.gate_effect(result), GateEffect::Decides(_))
    };
    let skipped = report.results.iter().filter(costly).count();
    let skips = format!("{} that had to pass did not run", count(skipped, "case"));
    let mut suite = TestSuite::new("gate");
    for (gate, why) in
        report.obstacles().into_iter().chain((skipped > 0).then_some((Gate::Undecided, skips)))
    {
        let mut status = status(gate);
        status.set_message(printable(&why));
        let mut test = TestCase::new(printable(&why), status);
        test.set_classname("gate");
        suite.add_test_case(test);
    }
    (suite.tests > 0).then_some(suite)
}
