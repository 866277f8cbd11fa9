//! Each suite's verdict, and apart from them the gate.

use serde::Serialize;

use super::matrix::Matrix;
use super::status::{Status, tally};
use crate::render::overview::{self, OUTCOMES};
use crate::report::{MustCases, Report, Verdict};

#[derive(Serialize)]
pub struct SuiteVerdict<'a> {
    suite: &'a str,
    title: &'a str,
    spec: &'a str,
    verdict: Verdict,
    gaps: &'a [String],
    must_cases: MustCases,
    coverage: Vec<(&'static str, String)>,
    cases: Vec<(Status, usize)>,
    requirements: Vec<(Status, usize)>,
    failed_requirements: Vec<&'a str>,
    on_trust: usize,
}

impl<'a> SuiteVerdict<'a> {
    pub fn all(report: &'a Report, matrix: &Matrix<'a>) -> Vec<Self> {
        let of_suite = |(suite, verdict): (&'a String, &Verdict)| {
            let info = report.suites.get(suite)?;
            let ran = OUTCOMES.map(Status::from).into_iter().zip(overview::tally(report, suite));
            Some(Self {
                suite,
                title: &info.title,
                spec: &info.spec,
                verdict: *verdict,
                gaps: &info.gaps,
                must_cases: info.must_cases,
                coverage: overview::coverage(report, suite),
                cases: ran.chain([(Status::NotRun, info.cases_not_run)]).collect(),
                requirements: tally(matrix.rows_of(suite).iter().map(|row| row.status)),
                failed_requirements: matrix.ids_that(suite, Status::Failed),
                on_trust: overview::on_trust(report, suite).len(),
            })
        };
        report.verdicts.iter().filter_map(of_suite).collect()
    }
}

#[derive(Serialize)]
pub struct GateView<'a> {
    status: Status,
    summary: String,
    obstacles: Vec<String>,
    /// Each entry's case or feature, and its reason.
    baseline: Option<Vec<(&'a str, &'a str)>>,
}

impl<'a> GateView<'a> {
    pub fn of(report: &'a Report) -> Self {
        let baseline = report.baseline.as_ref().map(|baseline| {
            let cases = baseline.entries.cases.iter().map(|(id, known)| (id, &known.reason));
            let entries = baseline.entries.absent.iter().chain(cases);
            entries.map(|(key, reason)| (&**key, &*reason.0)).collect()
        });
        Self {
            status: overview::gate_outcome(report).into(),
            summary: overview::gate(report),
            obstacles: report.obstacles().into_iter().map(|(_, why)| why).collect(),
            baseline,
        }
    }
}
