//! `report.json`.

use std::collections::BTreeMap;

use jiff::Timestamp;
use ra_bench_schemas::protocol::Hello;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

use super::verdict::{self, Verdict};
use crate::corpus::{Corpus, Level, Selection};
use crate::judge::{CaseResult, Outcome};
use crate::suites;

const FORMAT: u32 = 1;

/// An ra-bench conformance report.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    /// The version of this format.
    #[schemars(extend("const" = FORMAT))]
    pub format: u32,
    /// By suite.
    pub verdicts: BTreeMap<String, Verdict>,
    pub suites: BTreeMap<String, SuiteInfo>,
    pub harness: Harness,
    pub corpus: CorpusInfo,
    pub target: TargetInfo,
    pub run: RunInfo,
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

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct RunInfo {
    #[schemars(with = "String", extend("format" = "date-time"))]
    pub started_at: Timestamp,
    pub duration_ms: u64,
    pub seed: u64,
    pub selection: Selection,
    pub strict: bool,
    pub interrupted: bool,
    /// Provider calls that came with the fixed witness token and belonged to no case.
    pub stray_attempts: usize,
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
        let release = env!("CARGO_PKG_VERSION");
        let mut report = Self {
            format: FORMAT,
            verdicts: BTreeMap::new(),
            suites: BTreeMap::new(),
            harness: Harness { name: env!("CARGO_PKG_NAME").into(), version: release.into() },
            corpus: CorpusInfo {
                revision: corpus.folder.is_none().then(|| release.into()),
                folder: corpus.folder.clone(),
                digest: corpus.digest.clone(),
            },
            target,
            run,
            requirements: Vec::new(),
            results,
            transcripts_sha256: String::new(),
        };
        for suite in suites::ALL {
            if report.results_of(suite.name()).next().is_some() {
                let (verdict, gaps) = verdict::decide(&report, suite.name());
                let info =
                    SuiteInfo { title: suite.title().into(), spec: suite.spec().into(), gaps };
                report.verdicts.insert(suite.name().into(), verdict);
                report.suites.insert(suite.name().into(), info);
            }
        }
        report.requirements = (corpus.requirements.iter())
            .filter(|requirement| report.suites.contains_key(&requirement.suite))
            .cloned()
            .map(|requirement| RequirementResult {
                outcome: verdict::of_requirement(&report.results, &requirement.id),
                id: requirement.id,
                suite: requirement.suite,
                section: requirement.section,
                level: requirement.level,
                summary: requirement.summary,
                untestable: requirement.untestable,
            })
            .collect();
        report
    }

    pub fn results_of(&self, suite: &str) -> impl Iterator<Item = &CaseResult> {
        self.results.iter().filter(move |result| result.suite == suite)
    }
}

/// The JSON Schema of [`Report`].
pub fn json_schema() -> Value {
    schemars::schema_for!(Report).into()
}
