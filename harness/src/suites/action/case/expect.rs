//! What a step expects.

use ra_bench_schemas::protocol::action::Decision;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::suites::stepped::{Count, Demands, Expectation, Name, Statuses};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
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
    pub fn says_something(&self) -> bool {
        self.status.as_ref().is_some_and(Statuses::rule_one_out)
            || self.digest.is_some()
            || self.calls.is_some_and(Count::is_bounded)
            || self.unevaluated
            || !self.shown.is_empty()
            || self.reads_the_store()
    }

    pub fn reads_the_store(&self) -> bool {
        !self.recorded.is_empty() || self.decision.is_some()
    }
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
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
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema, strum::IntoStaticStr)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Recorded {
    Request,
    Approval,
    Tool,
    /// A failed verification.
    Failure,
    /// The record as it was sent, in an entry of any kind.
    Original,
}

impl Expectation for Expect {
    fn demands(&self) -> Demands {
        let of_the_policy = Demands { forbids: self.unevaluated, ..Demands::default() };
        let of_calls = self.calls.map(Count::demands).unwrap_or_default();
        Demands::refusal(self.status.as_ref().is_some_and(Statuses::name_a_refusal))
            | of_the_policy
            | of_calls
    }
}
