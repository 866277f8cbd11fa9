//! The sections that sum a run up: the verdicts, what was run, and what the run does not show.

use std::collections::BTreeMap;

use ra_bench_schemas::protocol::Support;
use serde::Serialize;

use super::bounds::{MAX_BLOCK_CHARS, MAX_LIST_ITEMS, MAX_NAME_CHARS};
use super::matrix::{Matrix, Status, tally};
use crate::model::CaseResult;
use crate::report::model::{Harness, Kind, MustCases, Report, RunInfo, Transport};
use crate::report::render::overview::{self, OUTCOMES};
use crate::report::verdict::Verdict;
use crate::util::text::{count, joined, shortened};

/// The card with one suite's verdict.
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

/// The gate, which stands apart from the verdicts.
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

/// What was run against what, and how.
#[derive(Serialize)]
pub struct Provenance<'a> {
    target: String,
    transport: Transport,
    place: String,
    subject: Vec<(&'static str, String)>,
    self_test: Option<&'static str>,
    unreachable: Option<String>,
    restarts: Option<String>,
    limits: Option<String>,
    watch: Option<String>,
    /// For each suite that was run: the features that the target declares.
    features: Vec<(&'a str, String)>,
    harness: &'a Harness,
    corpus_revision: Option<&'a str>,
    corpus_folder: Option<&'a str>,
    corpus_digest: &'a str,
    transcripts_digest: &'a str,
    started: String,
    duration: String,
    seed: u64,
    strict: bool,
    timeout_ms: u64,
    selection: String,
}

impl<'a> Provenance<'a> {
    pub fn of(report: &'a Report) -> Self {
        let Report { target, corpus, run, .. } = report;
        Self {
            target: shortened(&target.name(), MAX_NAME_CHARS),
            transport: target.transport,
            place: target.place(),
            subject: overview::subject(report),
            self_test: (report.kind == Kind::SelfTest).then_some(overview::SELF_TEST),
            unreachable: target.unreachable.as_ref().map(|why| shortened(why, MAX_BLOCK_CHARS)),
            restarts: overview::restarts(report),
            limits: overview::limits(report),
            watch: overview::watch(report),
            features: report.suites.keys().filter_map(|suite| features(report, suite)).collect(),
            harness: &report.harness,
            corpus_revision: corpus.revision.as_deref(),
            corpus_folder: corpus.folder.as_deref().or(corpus.added_folder.as_deref()),
            corpus_digest: &corpus.digest,
            transcripts_digest: &report.transcripts_sha256,
            started: run.started_at.strftime("%Y-%m-%d %H:%M:%S UTC").to_string(),
            duration: format!("{}.{} s", run.duration_ms / 1000, run.duration_ms % 1000 / 100),
            seed: run.seed,
            strict: run.strict,
            timeout_ms: run.timeout_ms,
            selection: selection(run),
        }
    }
}

fn features<'a>(report: &Report, suite: &'a str) -> Option<(&'a str, String)> {
    let declared = &report.target.hello.as_ref()?.suites.get(suite)?.features;
    let names = declared.iter().take(MAX_LIST_ITEMS).map(|(name, support)| match support {
        Support::Native => name.clone(),
        Support::Adapter => format!("{name} (adapter)"),
        Support::Absent => format!("{name} (absent)"),
    });
    Some((suite, joined(names, ", ")))
}

fn selection(run: &RunInfo) -> String {
    let chosen = &run.selection;
    let words = [("suite", &chosen.suites), ("group", &chosen.groups), ("filter", &chosen.filters)]
        .into_iter()
        .filter(|(_, words)| !words.is_empty())
        .map(|(kind, words)| format!("{kind} {}", words.join(", ")));
    let shards = (run.shards.iter())
        .map(|shards| format!("shard {} of {}", joined(&shards.present, ", "), shards.count));
    joined(words.chain(shards), "; ")
}

/// Everything that the run does not show.
#[derive(Serialize)]
pub struct Untested<'a> {
    on_trust: Vec<OnTrust<'a>>,
    without_a_case: Vec<&'a str>,
    skips: Vec<String>,
    not_run: Vec<NotRun<'a>>,
    absent_features: Vec<(&'a str, String)>,
    adapter_features: Vec<(&'a str, String)>,
    /// Each case's id, and the reason.
    drafts: Vec<(&'a str, &'a str)>,
}

/// A requirement that rests on the implementer's word.
#[derive(Serialize)]
struct OnTrust<'a> {
    id: &'a str,
    summary: &'a str,
    why: &'a str,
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
            let optional =
                "its cases need something that the spec does not demand, and that the target lacks";
            OnTrust {
                id: &own.id,
                summary: &own.summary,
                why: own.untestable.as_deref().unwrap_or(optional),
            }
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
