//! What a case can demand.

use ra_bench_schemas::protocol::ra::{ArtifactKind, Outcome};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::suites::stepped::{Count, Demands, Expectation, Statuses};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// One status, a list, or `any`.
    pub status: Option<Statuses>,
    /// The outcome in the R4.
    pub outcome: Option<Outcome>,
    /// A refusal with this code.
    pub code: Option<String>,
    /// Provider calls since the last `execute` or `proceed` step.
    pub attempts: Option<Count>,
    /// Those of them that were committed.
    pub effects: Option<Count>,
    /// Nothing else is demanded if the target revoked the mandate or decided it anew.
    pub or_superseded: bool,
    /// The kinds that `inspect` must return.
    pub artifacts: Vec<ArtifactKind>,
    /// Named checks on what `inspect` returns, beyond the invariants.
    pub checks: Vec<String>,
}

impl Expect {
    pub fn says_something(&self) -> bool {
        self.status.as_ref().is_some_and(Statuses::rule_one_out)
            || self.reads_the_reply()
            || self.totals().says_something()
    }

    pub fn totals(&self) -> Totals {
        Totals { attempts: self.attempts, effects: self.effects }
    }

    pub fn reads_the_reply(&self) -> bool {
        self.outcome.is_some() || self.code.is_some() || self.reads_artifacts()
    }

    pub fn reads_artifacts(&self) -> bool {
        !self.artifacts.is_empty() || !self.checks.is_empty()
    }
}

/// Counts of provider calls.
#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    /// Calls that a provider received.
    pub attempts: Option<Count>,
    /// Calls that a provider committed.
    pub effects: Option<Count>,
}

impl Totals {
    pub fn says_something(self) -> bool {
        [self.attempts, self.effects].into_iter().flatten().any(Count::is_bounded)
    }
}

impl Expectation for Expect {
    fn demands(&self) -> Demands {
        let names_a_refusal = self.status.as_ref().is_some_and(Statuses::name_a_refusal)
            || matches!(self.outcome, Some(Outcome::Refuse | Outcome::Abstain))
            || self.code.is_some();
        Demands::refusal(names_a_refusal) | self.totals().demands()
    }
}

impl Expectation for Totals {
    fn demands(&self) -> Demands {
        [self.attempts, self.effects]
            .into_iter()
            .flatten()
            .fold(Demands::default(), |all, count| all | count.demands())
    }
}
