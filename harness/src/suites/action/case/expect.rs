//! What a step expects.

use std::borrow::Cow;

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::action::Decision;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::Value;

use crate::suites::stepped::schema::words_schema;
use crate::suites::stepped::{Count, Name};

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// One status or a list. `refused` includes `unsupported`.
    pub status: Option<Statuses>,
    /// The refusal's code.
    pub code: Option<String>,
    /// What the digest has to be.
    pub digest: Option<Digest>,
    /// Tool calls for the step's request, until the next step about that request.
    pub calls: Option<Count>,
    /// The policy is never asked about the request.
    pub unevaluated: bool,
    /// JSON pointers to what the policy is given unchanged.
    pub shown: Vec<String>,
    /// What the store has to hold.
    pub recorded: Vec<Recorded>,
    /// The first decision that is recorded.
    pub decision: Option<Decision>,
}

impl Expect {
    pub fn names_a_refusal(&self) -> bool {
        self.status.as_ref().is_some_and(|statuses| !statuses.allow(Status::Ok))
    }

    /// Whether a target that does nothing would meet it.
    pub fn forbids(&self) -> bool {
        self.names_a_refusal()
            || self.unevaluated
            || self.calls.is_some_and(|calls| calls.max == Some(0))
    }

    pub fn says_something(&self) -> bool {
        let rules_one_out = |statuses: &Statuses| ANSWERS.iter().any(|own| !statuses.allow(*own));
        self.status.as_ref().is_some_and(rules_one_out)
            || self.digest.is_some()
            || self.calls.is_some_and(Count::is_bounded)
            || self.unevaluated
            || !self.shown.is_empty()
            || self.reads_the_store()
    }

    pub fn demands_a_call(&self) -> bool {
        self.calls.is_some_and(|calls| calls.min > 0)
    }

    pub fn reads_the_store(&self) -> bool {
        !self.recorded.is_empty() || self.decision.is_some()
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Value")]
pub struct Statuses(pub Vec<Status>);

const ANSWERS: [Status; 4] = [Status::Ok, Status::Refused, Status::Unsupported, Status::Escalated];

impl Statuses {
    /// `unsupported` is a way to refuse.
    pub fn allow(&self, status: Status) -> bool {
        self.0.contains(&status)
            || (status == Status::Unsupported && self.0.contains(&Status::Refused))
    }
}

impl JsonSchema for Statuses {
    fn schema_name() -> Cow<'static, str> {
        "Statuses".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({"allOf": [words_schema(&ANSWERS)]})
    }
}

impl TryFrom<Value> for Statuses {
    type Error = &'static str;

    fn try_from(written: Value) -> Result<Self, Self::Error> {
        let list = if written.is_array() { written } else { vec![written].into() };
        (Vec::deserialize(list).ok())
            .filter(|all: &Vec<Status>| {
                !all.is_empty() && all.iter().all(|own| ANSWERS.contains(own))
            })
            .map(Self)
            .ok_or("expected `ok`, `refused`, `unsupported`, `escalated`, or a list of them")
    }
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Digest {
    /// Over the record's RFC 8785 form.
    Canonical,
    /// The same as that of this step.
    SameAs(Name),
    /// Another than that of this step.
    OtherThan(Name),
}

/// What the store has to hold.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Recorded {
    Request,
    Approval,
    Tool,
    /// A failed verification.
    Failure,
    /// The record as it was sent, in an entry of any kind.
    Original,
}
