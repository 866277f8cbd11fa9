//! Everything that the run does not show.

use std::collections::BTreeMap;

use serde::Serialize;

use super::matrix::Matrix;
use super::status::Status;
use crate::judge::CaseResult;
use crate::render::overview;
use crate::report::Report;
use crate::text::count;

#[derive(Serialize)]
pub struct Untested<'a> {
    /// Each requirement's id and summary, and the reason.
    on_trust: Vec<(&'a str, &'a str, &'a str)>,
    without_a_case: Vec<&'a str>,
    skips: Vec<String>,
    not_run: Vec<NotRun<'a>>,
    absent_features: Vec<(&'a str, String)>,
    adapter_features: Vec<(&'a str, String)>,
    /// Each case's id, and the reason.
    drafts: Vec<(&'a str, &'a str)>,
}

#[derive(Serialize)]
struct NotRun<'a> {
    suite: &'a str,
    cases: usize,
    /// The requirements that had none of their cases run.
    requirements: Vec<&'a str>,
}

impl<'a> Untested<'a> {
    pub fn of(report: &'a Report, matrix: &Matrix<'a>) -> Self {
        let suites = || report.suites.keys();
        let on_trust = suites().flat_map(|suite| overview::on_trust(report, suite)).map(|own| {
            let optional = "its cases need a feature that is optional, and that the target lacks";
            (&*own.id, &*own.summary, own.untestable.as_deref().unwrap_or(optional))
        });
        let not_run = report.suites.iter().map(|(suite, info)| NotRun {
            suite,
            cases: info.cases_not_run,
            requirements: matrix.ids_that(suite, Status::NotRun),
        });
        let drafts =
            report.results.iter().filter_map(|own| Some((&*own.id, own.draft.as_deref()?)));
        Self {
            on_trust: on_trust.collect(),
            without_a_case: suites().flat_map(|own| matrix.ids_that(own, Status::NoCase)).collect(),
            skips: overview::skips(report),
            not_run: not_run.filter(|own| own.cases > 0).collect(),
            absent_features: uses(report, |own| {
                own.skip.as_ref().map_or(&[], |skip| &skip.features)
            }),
            adapter_features: uses(report, |own| &own.adapter_features),
            drafts: drafts.collect(),
        }
    }
}

/// Each of the results' `features`, and how many cases have it.
fn uses(report: &Report, features: fn(&CaseResult) -> &[String]) -> Vec<(&str, String)> {
    let mut uses = BTreeMap::<_, usize>::new();
    for result in &report.results {
        for feature in features(result) {
            *uses.entry((&result.suite, feature.as_str())).or_default() += 1;
        }
    }
    let line = |((suite, feature), cases)| (feature, count(cases, &format!("{suite} case")));
    uses.into_iter().map(line).collect()
}
