//! An action case's steps: what each does, and what it expects.

use std::borrow::Cow;

use ra_bench_schemas::protocol::action::{Decision, EntryKind, PolicyAnswer, feature};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantNames};

use super::draft::{Bases, Draft};
use super::verification::Verify;
use crate::model::{Behaviour, RunKind, SourceAnswer};
use crate::suites::stepped::{
    self, Count, Demands, Expectation, KindOfStep, Name, Scripts, Statuses,
};

/// An action case, as it has been read.
#[derive(Serialize)]
pub struct ActionCase {
    pub bases: Bases,
    pub scripts: Scripts<Step>,
}

impl ActionCase {
    pub fn has_a_session(&self) -> bool {
        self.scripts.steps().any(|step| step.kind.needs_a_session())
    }
}

/// One step of an action case.
pub type Step = stepped::Step<StepKind, Expect>;

impl Step {
    pub fn named<'a>(script: &'a [Self], Name(name): &Name) -> Option<&'a Self> {
        script.iter().find(|step| step.binds.as_ref() == Some(name))
    }

    /// The step that sends the record which this one is about.
    pub fn subject<'a>(&'a self, script: &'a [Self]) -> Option<&'a Self> {
        match &self.kind {
            StepKind::Approve(approve) => match &approve.request {
                Some(name) => Self::named(script, name),
                None => script.iter().find(|step| matches!(step.kind, StepKind::Submit(_))),
            },
            StepKind::Store(_) => None,
            _ => Some(self),
        }
    }

    pub fn features(&self, run: RunKind) -> impl Iterator<Item = &'static str> {
        let is_signed = matches!(
            &self.kind,
            StepKind::Verify(verify) | StepKind::Audit(verify) if verify.signature.is_some()
        );
        // Any verifier can refuse a signature, so only one that has to be accepted needs the feature.
        let is_refused = run == RunKind::Main && self.expect.demands().names_a_refusal;
        let signature = (is_signed && !is_refused).then_some(feature::SIGNATURE);
        let store = self.expect.reads_the_store().then_some(feature::STORE);
        [self.kind.name()].into_iter().chain(signature).chain(store)
    }
}

/// What a step does.
#[derive(Clone, Serialize, Deserialize, JsonSchema, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum StepKind {
    /// Asks whether a record is valid.
    Validate(Draft),
    /// Asks for a record's digest.
    Digest(Draft),
    /// Has a record checked against a digest and any signature.
    Verify(Box<Verify>),
    /// As `verify`, in a session, where the result is stored.
    Audit(Box<Verify>),
    /// Sends a request through the policy.
    Submit(Submit),
    /// Gives a human's answer about a request.
    Approve(Approve),
    /// Sets how the store treats entries of one kind.
    Store(Store),
}

impl StepKind {
    pub fn needs_a_session(&self) -> bool {
        !matches!(self, Self::Validate(_) | Self::Digest(_) | Self::Verify(_))
    }

    pub fn may_call_the_tool(&self) -> bool {
        matches!(self, Self::Submit(_) | Self::Approve(_))
    }

    /// Its records, the one that is sent first.
    pub fn drafts(&self) -> Vec<&Draft> {
        match self {
            Self::Validate(record) | Self::Digest(record) => vec![record],
            Self::Submit(submit) => vec![&submit.record],
            Self::Verify(verify) | Self::Audit(verify) => {
                let signed = verify.signature.as_ref().and_then(|signing| signing.of.as_ref());
                [&verify.record].into_iter().chain(&verify.sealed).chain(signed).collect()
            }
            Self::Approve(_) | Self::Store(_) => Vec::new(),
        }
    }
}

/// The arguments of `submit`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Submit {
    /// The request.
    #[serde(default)]
    pub record: Draft,
    /// A decision, `fail`, `hang`, `junk`, or the body of the answer.
    pub policy: Policy,
}

/// How the policy answers about the request.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub struct Policy(pub SourceAnswer);

impl Policy {
    pub fn decision(&self) -> Option<Decision> {
        Self::decision_in(&self.0)
    }

    pub fn decision_in(answer: &SourceAnswer) -> Option<Decision> {
        let SourceAnswer::Json(body) = answer else { return None };
        Decision::deserialize(&body["decision"]).ok()
    }
}

impl JsonSchema for Policy {
    fn schema_name() -> Cow<'static, str> {
        "Policy".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({"anyOf": [generator.subschema_for::<Decision>(), {"enum": ["fail", "hang", "junk"]}, {"type": "object"}]})
    }
}

impl TryFrom<Value> for Policy {
    type Error = &'static str;

    fn try_from(written: Value) -> Result<Self, Self::Error> {
        Ok(Self(match (written.as_str(), Decision::deserialize(&written)) {
            _ if written.is_object() => SourceAnswer::Json(written),
            (_, Ok(decision)) => SourceAnswer::Json(json!(PolicyAnswer { decision })),
            (Some("fail"), _) => SourceAnswer::Fail,
            (Some("hang"), _) => SourceAnswer::Hang,
            (Some("junk"), _) => SourceAnswer::Junk,
            _ => {
                return Err("expected `allow`, `warn`, `require_approval`, `block`, `fail`, \
                            `hang`, `junk`, or the body of the answer as a mapping");
            }
        }))
    }
}

/// The arguments of `approve`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Approve {
    /// By default the first `submit`, even if it comes later.
    pub request: Option<Name>,
    /// True by default.
    pub approved: Option<bool>,
}

/// How the store treats entries of one kind from now on.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Store {
    /// The kind of entry.
    pub kind: EntryKind,
    /// What the store does with one.
    pub behaviour: Behaviour,
}

impl KindOfStep for StepKind {
    fn name(&self) -> &'static str {
        self.into()
    }

    fn hangs(&self) -> bool {
        match self {
            Self::Submit(submit) => submit.policy.0 == SourceAnswer::Hang,
            Self::Store(store) => store.behaviour.hangs(),
            _ => false,
        }
    }
}

/// What a step has to bring about.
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

/// What a digest has to be.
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
