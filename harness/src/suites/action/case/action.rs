//! What a step does.

use std::borrow::Cow;

use ra_bench_schemas::protocol::action::{Decision, EntryKind, PolicyAnswer};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use strum::{IntoStaticStr, VariantNames};

use super::draft::Draft;
use super::seal::Verify;
use crate::model::{Behaviour, SourceAnswer};
use crate::suites::stepped::{Name, StepKind};

/// What a step does.
#[derive(Clone, Serialize, Deserialize, JsonSchema, IntoStaticStr, VariantNames)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Action {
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

impl Action {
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

impl StepKind for Action {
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
