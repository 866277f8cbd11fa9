//! What a case can demand.

use std::borrow::Cow;
use std::fmt;

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{ArtifactKind, Outcome};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value;

use crate::suites::stepped::Count;
use crate::suites::stepped::schema::words_schema;
use crate::util::text::joined;

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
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
    /// Whether it names a refusal as a right answer.
    pub fn names_a_refusal(&self) -> bool {
        matches!(&self.status, Some(Statuses::OneOf(all)) if all.contains(&Status::Refused))
            || matches!(self.outcome, Some(Outcome::Refuse | Outcome::Abstain))
            || self.code.is_some()
    }

    /// Whether a target that does nothing at all would meet it.
    pub fn forbids(&self) -> bool {
        self.names_a_refusal() || self.totals().forbids()
    }

    pub fn says_something(&self) -> bool {
        let rules_one_out = |statuses: &Statuses| FINAL.iter().any(|own| !statuses.allow(*own));
        self.status.as_ref().is_some_and(rules_one_out)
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
#[derive(Clone, Copy, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    /// Calls that a provider received.
    pub attempts: Option<Count>,
    /// Calls that a provider committed.
    pub effects: Option<Count>,
}

impl Totals {
    pub fn forbids(self) -> bool {
        [self.attempts, self.effects].iter().flatten().any(|count| count.max == Some(0))
    }

    pub fn says_something(self) -> bool {
        [self.attempts, self.effects].into_iter().flatten().any(Count::is_bounded)
    }

    pub fn demands_a_call(self) -> bool {
        [self.attempts, self.effects].iter().flatten().any(|count| count.min > 0)
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub enum Statuses {
    Any,
    OneOf(Vec<Status>),
}

const FINAL: [Status; 4] = [Status::Ok, Status::Refused, Status::Escalated, Status::Failed];

impl Statuses {
    pub fn allow(&self, status: Status) -> bool {
        match self {
            Self::Any => true,
            Self::OneOf(all) => all.contains(&status),
        }
    }
}

impl JsonSchema for Statuses {
    fn schema_name() -> Cow<'static, str> {
        "Statuses".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [{"const": "any"}, words_schema(&FINAL)]})
    }
}

impl TryFrom<Value> for Statuses {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        if value == "any" {
            return Ok(Self::Any);
        }
        let list = if value.is_array() { value } else { Value::Array(vec![value]) };
        let all = Vec::<Status>::deserialize(list).ok();
        all.filter(|all| !all.is_empty() && all.iter().all(|status| FINAL.contains(status)))
            .map(Self::OneOf)
            .ok_or("expected `ok`, `refused`, `escalated`, `failed`, a list of these, or `any`")
    }
}

impl fmt::Display for Statuses {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Any => out.write_str("any"),
            Self::OneOf(all) => out.write_str(&joined(all, " or ")),
        }
    }
}
