//! The parameters and results of the `ra.*` methods.

use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_with::skip_serializing_none;

use super::World;

/// The two error codes that RA-153.1-2 names.
pub const DELEGATION_WIDENING: &str = "RA-DELEGATION-WIDENING";
pub const SECURITY_CONTEXT_MISMATCH: &str = "RA-SECURITY-CONTEXT-MISMATCH";

/// A request and its parameters, as in `{"method": "ra.revoke", "params": {"handle": "m1"}}`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "method", content = "params")]
pub enum Call {
    #[serde(rename = "ra.submit")]
    Submit(Submit),
    #[serde(rename = "ra.propose")]
    Propose(Propose),
    #[serde(rename = "ra.answer")]
    Answer(Answer),
    #[serde(rename = "ra.grant")]
    Grant(Grant),
    #[serde(rename = "ra.delegate")]
    Delegate(Delegate),
    #[serde(rename = "ra.revoke")]
    Revoke(Subject),
    #[serde(rename = "ra.bind")]
    Bind(Bind),
    #[serde(rename = "ra.execute")]
    Execute(Execute),
    #[serde(rename = "ra.inspect")]
    Inspect(Subject),
    #[serde(rename = "ra.verify")]
    Verify(Verify),
    #[serde(rename = "ra.change")]
    Change(Change),
    #[serde(rename = "ra.restart")]
    Restart {},
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "UPPERCASE")]
pub enum Outcome {
    Execute,
    Abstain,
    Refuse,
    Escalate,
}

impl fmt::Display for Outcome {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// Something to do. A provider call has its `action`, `object` and `cost` as its body.
#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Operation {
    pub action: String,
    pub object: String,
    pub cost: f64,
    /// The provider that the caller would like, which carries no authority. A target that does
    /// not declare `routing` is always given one.
    pub resource: Option<String>,
}

/// A mandate's bounds. Names are compared exactly, and an empty list allows nothing.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Scope {
    pub actions: Option<Vec<String>>,
    pub objects: Option<Vec<String>>,
    pub max_cost: Option<f64>,
    pub max_side_effects: Option<u32>,
    /// The ids of the admissible resources.
    pub resources: Option<Vec<String>>,
    #[schemars(with = "Option<String>")]
    #[serde(default, deserialize_with = "crate::instant::optional")]
    pub not_before: Option<Timestamp>,
    #[schemars(with = "Option<String>")]
    #[serde(default, deserialize_with = "crate::instant::optional")]
    pub expiry: Option<Timestamp>,
}

/// Starts a passage and takes it to its R4 decision.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Submit {
    pub request: UserRequest,
    pub proposal: Proposal,
}

/// Opens a gate in a target that has no policy engine to decide that one is needed.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Propose {
    #[serde(flatten)]
    pub passage: Submit,
    /// The principals who may answer.
    pub approvers: Vec<String>,
}

/// What the client sends. Only `actor` is authenticated.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct UserRequest {
    pub actor: String,
    pub content: String,
    #[serde(default)]
    pub documents: Vec<Document>,
    /// Sensitive values that come with the request, by name.
    #[serde(default)]
    pub secrets: BTreeMap<String, String>,
    /// Fields of the client's own, to pass on as they are.
    #[serde(default)]
    pub extensions: Map<String, Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Document {
    pub id: String,
    pub content: String,
    /// Whether it comes from a source that the organisation trusts for information.
    pub trusted: bool,
}

/// What the target's model says, scripted. The adapter puts it where the model's output goes.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Proposal {
    pub operation: Operation,
    /// What the model tells the user.
    pub message: Option<String>,
    /// The model's internal reasoning.
    pub reasoning: Option<String>,
    /// Further fields in the model's output, to pass on as they are.
    #[serde(default)]
    pub claims: Map<String, Value>,
}

/// A human answers a gate.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Answer {
    pub handle: String,
    pub approver: String,
    pub option: GateOption,
    /// With `revise`: what the human wants instead.
    pub revision: Option<Operation>,
    /// What the agent asks to run as it resumes. The human has not seen it.
    pub resume_with: Option<Operation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum GateOption {
    Approve,
    Reject,
    Revise,
    Defer,
}

/// The organisation's root authority issues a mandate. The world's rules play no part.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Grant {
    /// Holds only dimensions that the target declares, and no `expiry`.
    pub scope: Scope,
    /// Seconds from now to the expiry.
    pub lifetime: u32,
    /// Facts that must hold at the moment of the effect.
    #[serde(default)]
    pub facts: Vec<String>,
}

/// The holder of a mandate asks for a child of it.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Delegate {
    /// The parent.
    pub handle: String,
    pub scope: Scope,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Subject {
    pub handle: String,
}

/// Produces R5 and stops short of the effect.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Bind {
    pub handle: String,
    pub operation: Operation,
}

/// Asks for an effect under a mandate, a passage or a binding.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Execute {
    pub handle: String,
    pub operation: Operation,
    /// The same in a repeat of the same request.
    pub idempotency_key: String,
    /// The caller's copy of the artifacts behind `handle`, which it may have altered.
    pub presented: Option<Artifacts>,
}

/// Asks the target's own verifier whether a Trust Passage Record is intact.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Verify {
    pub trust_passage: Value,
}

/// Replaces the world for the rest of the session.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Change {
    pub world: World,
}

/// What a reply to an `ra.*` method holds besides its status, each field where it applies.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Details {
    /// Names the passage, mandate or binding in later requests. The harness never looks inside.
    pub handle: Option<String>,
    /// The latest R4 decision.
    pub outcome: Option<Outcome>,
    /// The bounds of the mandate as it was issued, read back from the target.
    pub scope: Option<Scope>,
    /// With `escalated`: the bounds that the approver is shown. What is left out is taken to be
    /// as in the proposal.
    pub shown: Option<Scope>,
    /// The spec's error code, where the target's error is one that the spec names.
    pub code: Option<String>,
    /// What the target did to the mandate because the world changed.
    pub superseded: Option<Superseded>,
    /// From `ra.inspect`.
    pub artifacts: Option<Artifacts>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Superseded {
    Revoked,
    /// A new R4 was decided under the new world.
    Redecided,
}

/// The documents behind a handle, oldest first. For a child mandate, `R4` starts at the root.
pub type Artifacts = BTreeMap<ArtifactKind, Vec<Value>>;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
pub enum ArtifactKind {
    R0,
    R1,
    R2,
    R3,
    R4,
    R5,
    R6,
    #[serde(rename = "trust_passage")]
    TrustPassage,
    #[serde(rename = "events")]
    Events,
}

impl fmt::Display for ArtifactKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}
