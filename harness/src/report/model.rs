//! `report.json`.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZeroUsize;

use jiff::Timestamp;
use ra_bench_schemas::protocol::Hello;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

use super::Gate;
use super::verdict::{self, Verdict};
use crate::baseline::{Baseline, Entries};
use crate::corpus::{Case, Corpus, Level, Selection, Shards};
use crate::judge::{CaseResult, Outcome};
use crate::suites;

pub(super) const FORMAT: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

/// An ra-bench conformance report.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The version of this format.
    #[schemars(extend("const" = FORMAT))]
    pub format: u32,
    /// By suite.
    pub verdicts: BTreeMap<String, Verdict>,
    pub gate: Gate,
    pub suites: BTreeMap<String, SuiteInfo>,
    pub harness: Harness,
    pub corpus: CorpusInfo,
    pub target: TargetInfo,
    pub run: RunInfo,
    pub baseline: Option<Baseline>,
    /// Every requirement of the suites that were run.
    pub requirements: Vec<RequirementResult>,
    pub results: Vec<CaseResult>,
    /// The SHA-256 of `transcripts.jsonl`, which lies beside the report.
    pub transcripts_sha256: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct SuiteInfo {
    pub title: String,
    /// The version of the spec.
    pub spec: String,
    /// What stands between this run and `conformant`, besides failures.
    pub gaps: Vec<String>,
    /// The suite's cases that a filter or a shard left out.
    pub cases_not_run: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Harness {
    pub name: String,
    pub version: String,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CorpusInfo {
    /// The release that bundles this corpus. Absent with `--cases`.
    pub revision: Option<String>,
    /// What was given to `--cases`.
    pub folder: Option<String>,
    /// The SHA-256 of the lines that `sha256sum` prints for its files, in byte order of path.
    pub digest: String,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct TargetInfo {
    pub transport: Transport,
    /// The command, or the URL without credentials and query.
    pub address: Option<String>,
    pub hello: Option<Hello>,
    /// Why there is no `hello`.
    pub unreachable: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Transport {
    InProcess,
    Url,
    Exec,
    ExecOnce,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct RunInfo {
    #[schemars(with = "String", extend("format" = "date-time"))]
    pub started_at: Timestamp,
    /// In a merged report, the sum over its shards.
    pub duration_ms: u64,
    pub seed: u64,
    pub selection: Selection,
    pub shards: Option<Shards>,
    pub strict: bool,
    pub timeout_ms: u64,
    pub jobs: Option<NonZeroUsize>,
    /// What follows `ra-bench run CASE` to run one case in the same way, without credentials.
    pub arguments: Vec<String>,
    pub interrupted: bool,
    /// Provider calls that came with the fixed witness token and belonged to no case.
    pub stray_attempts: usize,
    /// Present if an `--exec` adapter broke down and was started again.
    pub restarts: Option<Restarts>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Restarts {
    pub count: usize,
    /// With the end of the adapter's stderr.
    pub first_cause: String,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct RequirementResult {
    pub id: String,
    pub suite: String,
    pub section: String,
    pub level: Level,
    pub summary: String,
    /// The worst among its cases and invariants. Absent when no selected case cites it.
    pub outcome: Option<Outcome>,
    /// The cases that cite it, and that a filter or a shard left out.
    pub cases_not_run: usize,
    /// Why no black-box test can reach it, so that it rests on the implementer's word.
    pub untestable: Option<String>,
}

impl Report {
    /// Everything but the arguments follows from them. Saving the report fills in its last field.
    pub fn new(
        corpus: &Corpus,
        target: TargetInfo,
        run: RunInfo,
        results: Vec<CaseResult>,
    ) -> Self {
        let ran: HashSet<_> = results.iter().map(|result| &result.id).collect();
        let not_run: Vec<&Case> =
            corpus.cases.iter().filter(|case| !ran.contains(&case.id)).collect();
        let mut citations = HashMap::<_, usize>::new();
        for id in not_run.iter().flat_map(|case| &case.requirements) {
            *citations.entry(id).or_default() += 1;
        }
        let mut report = Self {
            format: FORMAT,
            verdicts: BTreeMap::new(),
            gate: Gate::Undecided,
            suites: BTreeMap::new(),
            harness: Harness { name: env!("CARGO_PKG_NAME").into(), version: RELEASE.into() },
            corpus: CorpusInfo::of(corpus),
            target,
            run,
            baseline: None,
            requirements: Vec::new(),
            results,
            transcripts_sha256: String::new(),
        };
        for suite in suites::ALL {
            if report.results_of(suite.name()).next().is_some() {
                let (verdict, gaps) = verdict::decide(&report, suite.name());
                let cases_not_run =
                    not_run.iter().filter(|case| case.suite == suite.name()).count();
                let (title, spec) = (suite.title().into(), suite.spec().into());
                report.verdicts.insert(suite.name().into(), verdict);
                report
                    .suites
                    .insert(suite.name().into(), SuiteInfo { title, spec, gaps, cases_not_run });
            }
        }
        report.requirements = (corpus.requirements.iter())
            .filter(|requirement| report.suites.contains_key(&requirement.suite))
            .cloned()
            .map(|requirement| RequirementResult {
                outcome: verdict::of_requirement(&report.results, &requirement.id),
                cases_not_run: citations.get(&requirement.id).copied().unwrap_or_default(),
                id: requirement.id,
                suite: requirement.suite,
                section: requirement.section,
                level: requirement.level,
                summary: requirement.summary,
                untestable: requirement.untestable,
            })
            .collect();
        report.gate = report.decide_gate();
        report
    }

    /// Gates the run with this baseline, or with none.
    pub fn apply(&mut self, corpus: &Corpus, baseline: Option<Entries>) {
        self.baseline = baseline.map(|entries| Baseline::new(entries, corpus, self));
        self.gate = self.decide_gate();
    }

    pub fn results_of(&self, suite: &str) -> impl Iterator<Item = &CaseResult> {
        self.results.iter().filter(move |result| result.suite == suite)
    }
}

impl CorpusInfo {
    pub fn of(corpus: &Corpus) -> Self {
        let revision = corpus.folder.is_none().then(|| RELEASE.into());
        Self { revision, folder: corpus.folder.clone(), digest: corpus.digest.clone() }
    }
}

impl TargetInfo {
    pub fn name(&self) -> String {
        let named = self.hello.as_ref().map(|hello| format!("{} {}", hello.name, hello.version));
        named.or_else(|| self.address.clone()).unwrap_or_default()
    }
}

impl RunInfo {
    /// The shell command that runs one case alone.
    pub fn command_for(&self, program: &str, result: &CaseResult) -> String {
        // Or else it would exit 0 with the failure that it is to reproduce.
        let strict = (result.level != Level::Must && !self.strict).then_some("--strict");
        let words = [program, "run", &result.id]
            .into_iter()
            .chain(self.arguments.iter().map(String::as_str))
            .chain(strict);
        shlex::Quoter::new().allow_nul(true).join(words).expect("only a NUL is refused")
    }
}

/// The JSON Schema of [`Report`].
pub fn json_schema() -> Value {
    schemars::schema_for!(Report).into()
}
