//! What a run means for CI. Every form of the report takes it from here.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::baseline::{BaselineMatch, feature_key};
use super::model::Report;
use crate::model::{CaseResult, Level, Outcome};
use crate::util::text::count;

/// Exit code 0, 3 or 1.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "lowercase")]
pub enum Gate {
    Pass,
    /// Nothing failed, but something that had to be shown was not.
    Undecided,
    Fail,
}

/// How one result bears on the gate.
#[derive(Clone, Debug, PartialEq)]
pub enum GateEffect {
    Decides(Gate),
    /// The baseline holds it, for this reason.
    Accepted(String),
    /// It did not pass, at a level that counts only with `--strict`.
    Warning,
    /// A draft, or a skip of what the spec makes optional.
    Free,
}

impl GateEffect {
    pub fn gate(&self) -> Option<Gate> {
        if let Self::Decides(gate) = self { Some(*gate) } else { None }
    }
}

impl Report {
    /// Whether the result would bear on the gate if there were no baseline.
    pub fn is_gated(&self, result: &CaseResult) -> bool {
        result.counts() && (self.run.strict || result.level == Level::Must)
    }

    pub fn gate_effect(&self, result: &CaseResult) -> GateEffect {
        let fit = self.baseline.as_ref().and_then(|baseline| baseline.entries.fit(result));
        match (result.outcome, fit) {
            (Outcome::Passed, _) => GateEffect::Decides(Gate::Pass),
            _ if !result.counts() => GateEffect::Free,
            (_, Some(BaselineMatch::Holds(reason))) => GateEffect::Accepted(reason),
            _ if !self.is_gated(result) => GateEffect::Warning,
            // A known failure and a crash are no new failure.
            (_, Some(BaselineMatch::Beyond(new)))
                if new.iter().all(|new| new.outcome != Outcome::Failed) =>
            {
                GateEffect::Decides(Gate::Undecided)
            }
            (Outcome::Failed, _) => GateEffect::Decides(Gate::Fail),
            _ => GateEffect::Decides(Gate::Undecided),
        }
    }

    /// A sentence for each of the baseline's entries that is stale.
    pub fn staleness(&self) -> impl Iterator<Item = String> {
        let entries = self.baseline.iter().flat_map(|baseline| &baseline.stale);
        entries.map(|why| format!("the baseline is stale: {why}"))
    }

    /// By `suite/id`: the untested requirements that shut the gate. A target that lacks a feature
    /// which the spec demands is a partial one, and that feature then stands for all that it lacks.
    pub fn untested_keys(&self) -> impl Iterator<Item = String> {
        let is_partial = |suite: &str| {
            let is_costly =
                |own: &CaseResult| own.counts() && own.skip.is_some() && own.level == Level::Must;
            self.results_of(suite).any(is_costly)
        };
        let whole = self
            .suites
            .iter()
            .filter(move |(name, info)| !info.untested.is_empty() && !is_partial(name));
        whole.flat_map(|(name, info)| info.untested.iter().map(|id| feature_key(name, id)))
    }

    /// What keeps the gate shut, besides single results.
    pub fn obstacles(&self) -> Vec<(Gate, String)> {
        let is_accepted =
            |key: &String| self.baseline.iter().any(|own| own.entries.absent.contains_key(key));
        let untested = self.untested_keys().filter(|key| !is_accepted(key));
        let untested = untested.map(|key| (Gate::Undecided, format!("no case could test {key}")));
        self.troubles().into_iter().chain(untested).collect()
    }

    /// The obstacles that no baseline can accept, or that are the baseline's own.
    pub fn troubles(&self) -> Vec<(Gate, String)> {
        let judged = (self.results.iter()).any(|result| {
            result.counts() && matches!(result.outcome, Outcome::Passed | Outcome::Failed)
        });
        let strays = self.run.stray_attempts;
        let undecided = [
            self.target.unreachable.as_ref().map(|_| "the target did not say hello".into()),
            (!judged && self.target.unreachable.is_none()).then(|| "no case was judged".into()),
            self.run.interrupted.then(|| "the run was interrupted".into()),
            (strays > 0).then(|| format!("{} belonged to no case", count(strays, "provider call"))),
            self.run.shards.as_ref().filter(|shards| shards.merged).and_then(|shards| shards.gap()),
        ];
        (self.staleness().map(|why| (Gate::Fail, why)))
            .chain(
                undecided
                    .into_iter()
                    .flatten()
                    .chain(self.misspellings.clone())
                    .map(|why| (Gate::Undecided, why)),
            )
            .collect()
    }

    pub(super) fn decide_gate(&self) -> Gate {
        let of_results = self.results.iter().filter_map(|result| self.gate_effect(result).gate());
        let of_obstacles = self.obstacles().into_iter().map(|(gate, _)| gate);
        of_results.chain(of_obstacles).max().unwrap_or(Gate::Pass)
    }
}
