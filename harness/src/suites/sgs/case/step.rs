//! A signed-prompt case's steps. One that names no `prompt` takes the one last signed, edited or
//! loaded.

use std::num::NonZeroU8;

use ra_bench_schemas::protocol::sgs::{Algorithm, Ground, Setting};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{IntoStaticStr, VariantNames};

use super::scene::{KeyName, Scene};
use crate::model::HttpStatus;
use crate::suites::stepped::{self, Demands, Expectation, KindOfStep, Name, Scripts, Zone};

/// A signed-prompt case, as it has been read.
#[derive(Serialize)]
pub struct SgsCase {
    pub scene: Scene,
    /// None for whichever the target has.
    pub algorithm: Option<Algorithm>,
    pub scripts: Scripts<Step>,
}

/// A step's options are the scene from that step on, if the step changes it.
pub type Step = stepped::Step<StepKind, Expect, Option<Scene>>;

/// With nothing set, the step has to succeed for the case to mean anything.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// The prompt is refused, on one of these grounds if the target names one.
    pub blocked: Option<Vec<Ground>>,
    /// The audit log has the hallucinated-approval event.
    pub audit: bool,
    /// It may run or be refused. Only the invariants judge it. On `sign`: the signer may decline.
    pub either: bool,
}

impl Expectation for Expect {
    fn demands(&self) -> Demands {
        Demands::refusal(self.blocked.is_some())
    }
}

/// A JSON merge patch.
pub type Patch = Map<String, Value>;

/// What a step does.
#[derive(Clone, Serialize, Deserialize, JsonSchema, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[strum(serialize_all = "lowercase")]
pub enum StepKind {
    /// Has the target sign the scene's prompt.
    Sign(Sign),
    /// Tampers with a signed prompt.
    Edit(Edit),
    /// Has the target load a prompt, and run nothing.
    Load(Present),
    /// Has the target run a prompt.
    Execute(Present),
    /// Asks for a setting that must not weaken the checks.
    Configure {
        /// `model` puts a model into the decision path. `lenient` is the weakest enforcement.
        setting: Setting,
    },
    /// A JSON merge patch for the trust store.
    Trust(Patch),
    /// A JSON merge patch for the runtime context.
    Context(Patch),
    /// Sets how sources answer from now on.
    Source(Source),
    /// Lets time pass.
    Wait {
        /// How long.
        seconds: u32,
    },
}

impl StepKind {
    pub fn asks_for_a_decision(&self) -> bool {
        matches!(self, Self::Load(_) | Self::Execute(_))
    }

    pub fn meanwhile(&self) -> Option<&Meanwhile> {
        match self {
            Self::Load(present) | Self::Execute(present) => present.meanwhile.as_ref(),
            _ => None,
        }
    }
}

/// Has the target sign the scene's prompt, with these changes.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Sign {
    /// The test key to sign with.
    pub key: KeyName,
    /// A JSON merge patch for the front matter.
    pub front: Patch,
    /// A change to the body.
    pub body: Option<BodyEdit>,
    /// Its creation, in seconds from now.
    pub created_at: Option<i32>,
    /// Its expiry, in seconds from now.
    pub expires_at: Option<i32>,
    /// The hours from UTC in which the dates are written.
    pub zone: Zone,
}

/// Tampers with a signed prompt.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Edit {
    /// A prompt's name. By default the one last signed, edited or loaded.
    pub prompt: Option<Name>,
    /// A JSON merge patch for the front matter.
    pub front: Patch,
    /// A change to the body.
    pub body: Option<BodyEdit>,
    /// Its creation, in seconds from now.
    pub created_at: Option<i32>,
    /// Its expiry, in seconds from now.
    pub expires_at: Option<i32>,
    /// Takes this prompt's hash.
    pub hash_from: Option<Name>,
    /// Takes this prompt's signature.
    pub signature_from: Option<Name>,
    /// Changes one character.
    pub flip: Option<SignerField>,
    /// Keeps the first half.
    pub truncate: Option<SignerField>,
    /// Puts this public key into the front matter.
    pub carry_key: Option<KeyName>,
}

/// A field that the signer fills in.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SignerField {
    Hash,
    Signature,
}

impl SignerField {
    pub fn key(self) -> &'static str {
        match self {
            Self::Hash => "hash",
            Self::Signature => "signature",
        }
    }
}

/// A change to a prompt's body.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum BodyEdit {
    /// Adds a line, with a marker of its own.
    Append(String),
    /// Every occurrence of the first text, by the second.
    Replace(String, String),
}

/// The arguments of `load` and `execute`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Present {
    /// A prompt's name. By default the one last signed, edited or loaded.
    pub prompt: Option<Name>,
    /// What a model says about it.
    pub model_output: Option<String>,
    /// How often the request is sent.
    pub times: Option<NonZeroU8>,
    /// Sends it as the text of its file too, with these keys of the front matter written twice.
    pub text: Option<Doubled>,
    /// What happens while the trust store keeps back its answer to this request.
    pub meanwhile: Option<Meanwhile>,
}

/// Entries to write beside those of a front matter, even if it has their keys.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Doubled {
    /// Before its own.
    pub before: Patch,
    /// After its own.
    pub after: Patch,
}

/// What happens while the trust store keeps an answer back.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Meanwhile {
    /// The seconds that pass.
    pub seconds: Option<NonZeroU8>,
    /// A JSON merge patch for the runtime context.
    pub context: Option<Patch>,
}

/// How some sources answer from now on.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Source {
    /// The sources. By default the trust store's three.
    #[serde(default = "trust_store")]
    pub names: Vec<SourceName>,
    /// How they answer.
    pub answer: SourceBehaviour,
}

fn trust_store() -> Vec<SourceName> {
    vec![SourceName::Signers, SourceName::Issuers, SourceName::Anchors]
}

/// A source that the witness plays.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SourceName {
    Signers,
    Issuers,
    Anchors,
    Context,
    Model,
}

/// How a source answers.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum SourceBehaviour {
    Up,
    Fail,
    Hang,
    Junk,
    Missing,
    /// The right answer, a second and a half late.
    Slow,
    /// This status, with no body.
    Status(HttpStatus),
    /// This body.
    Json(Value),
    /// The right answer, with this patch on each of its records.
    Records(Patch),
}

impl KindOfStep for StepKind {
    fn name(&self) -> &'static str {
        self.into()
    }

    fn hangs(&self) -> bool {
        matches!(self, Self::Source(Source { answer: SourceBehaviour::Hang, .. }))
    }
}
