//! What was run against what, and how.

use ra_bench_schemas::protocol::Support;
use serde::Serialize;

use super::bounds::{MAX_BLOCK_CHARS, MAX_LIST_ITEMS, MAX_NAME_CHARS};
use crate::render::overview;
use crate::report::{Harness, Kind, Report, RunInfo, Transport};
use crate::text::{joined, shortened};

#[derive(Serialize)]
pub struct Provenance<'a> {
    target: String,
    transport: Transport,
    place: String,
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
            self_test: (report.kind == Kind::SelfTest).then_some(overview::SELF_TEST),
            unreachable: target.unreachable.as_ref().map(|why| shortened(why, MAX_BLOCK_CHARS)),
            restarts: overview::restarts(report),
            limits: overview::limits(report),
            watch: overview::watch(report),
            features: report.suites.keys().filter_map(|suite| features(report, suite)).collect(),
            harness: &report.harness,
            corpus_revision: corpus.revision.as_deref(),
            corpus_folder: corpus.folder.as_deref(),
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
