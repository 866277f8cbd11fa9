//! What the results add up to: for a suite, and for a requirement.

use std::collections::BTreeSet;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Report;
use crate::corpus::Level;
use crate::judge::{CaseResult, Outcome};
use crate::text::{count, joined};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// Every `must` case of the bundled corpus ran and passed on the target's own code.
    Conformant,
    /// A `must` case failed.
    NotConformant,
    Incomplete,
}

impl fmt::Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// A suite's verdict, and every reason besides failures why it is not `conformant`.
pub fn decide(report: &Report, suite: &str) -> (Verdict, Vec<String>) {
    let musts: Vec<&CaseResult> = (report.results_of(suite))
        .filter(|result| result.counts() && result.level == Level::Must)
        .collect();
    let with = |outcome| musts.iter().filter(|result| result.outcome == outcome).count();
    let borrowed: BTreeSet<_> = musts.iter().flat_map(|result| &result.adapter_features).collect();
    let (inconclusive, skipped) = (with(Outcome::Inconclusive), with(Outcome::Skipped));
    let strays = report.run.stray_attempts;

    let gaps: Vec<String> = [
        (report.corpus.folder.is_some(), "the cases came from --cases".into()),
        (report.run.selection.is_partial(), "a filter chose the cases".into()),
        (report.target.unreachable.is_some(), "the target did not say hello".into()),
        (report.run.interrupted, "the run was interrupted".into()),
        (musts.is_empty(), "no must case ran".into()),
        (inconclusive > 0, format!("{} inconclusive", count(inconclusive, "must case"))),
        (skipped > 0, format!("{} skipped", count(skipped, "must case"))),
        (!borrowed.is_empty(), format!("the adapter supplied {}", joined(&borrowed, ", "))),
        (strays > 0, format!("{} belonged to no case", count(strays, "provider call"))),
    ]
    .into_iter()
    .filter_map(|(applies, gap)| applies.then_some(gap))
    .chain(report.run.shards.as_ref().and_then(|shards| shards.gap()))
    .collect();

    let verdict = match () {
        () if with(Outcome::Failed) > 0 => Verdict::NotConformant,
        () if gaps.is_empty() => Verdict::Conformant,
        () => Verdict::Incomplete,
    };
    (verdict, gaps)
}

/// A broken invariant fails its own requirement. It fails the case's too if a sound control shows
/// that the case's own condition brought it about, and otherwise leaves them undecided.
pub fn of_requirement(results: &[CaseResult], id: &str) -> Option<Outcome> {
    let bearing = |result: &CaseResult| {
        let cites = result.requirements.iter().any(|cited| cited == id);
        let mut failures = result.findings.iter().filter(|found| found.outcome == Outcome::Failed);
        let is_blamed = |own: &String| own == id || (cites && result.has_a_sound_control());
        if failures.any(|found| found.requirement.as_ref().map_or(cites, is_blamed)) {
            return Some(Outcome::Failed);
        }
        cites.then_some(result.outcome.min(Outcome::Inconclusive))
    };
    let worst = |results: &mut dyn Iterator<Item = &CaseResult>| results.filter_map(bearing).max();
    worst(&mut results.iter().filter(|result| result.counts()))
        .or_else(|| worst(&mut results.iter().filter(|result| result.draft.is_none())))
}
