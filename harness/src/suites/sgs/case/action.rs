//! What a step can do. A step that names no `prompt` takes the one last signed, edited or loaded.

use std::num::NonZeroU8;

use ra_bench_schemas::protocol::sgs::Setting;
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value};

use super::KeyName;
use crate::suites::common::Name;

/// A JSON merge patch.
pub type Patch = Map<String, Value>;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    Sign(Sign),
    Edit(Edit),
    Load(Present),
    Execute(Present),
    Configure {
        setting: Setting,
    },
    /// A merge patch, as is `Context`. Reading applies it, and the step holds the result.
    Trust(IgnoredAny),
    Context(IgnoredAny),
    Source(Source),
    Wait {
        seconds: u32,
    },
}

impl Action {
    pub const NAMES: [&str; 9] =
        ["sign", "edit", "load", "execute", "configure", "trust", "context", "source", "wait"];

    pub fn name(&self) -> &'static str {
        match self {
            Self::Sign(_) => "sign",
            Self::Edit(_) => "edit",
            Self::Load(_) => "load",
            Self::Execute(_) => "execute",
            Self::Configure { .. } => "configure",
            Self::Trust(_) => "trust",
            Self::Context(_) => "context",
            Self::Source(_) => "source",
            Self::Wait { .. } => "wait",
        }
    }

    pub fn asks_for_a_decision(&self) -> bool {
        matches!(self, Self::Load(_) | Self::Execute(_))
    }

    pub fn hangs(&self) -> bool {
        matches!(self, Self::Source(Source { answer: Answer::Hang, .. }))
    }
}

/// Has the target sign the scene's prompt, with these changes.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Sign {
    pub key: KeyName,
    pub front: Patch,
    pub body: Option<BodyEdit>,
    /// In seconds from now.
    pub created_at: Option<i32>,
    pub expires_at: Option<i32>,
    /// The hours from UTC in which those two are written.
    pub zone: i8,
}

/// Tampers with a signed prompt.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edit {
    pub prompt: Option<Name>,
    pub front: Patch,
    pub body: Option<BodyEdit>,
    /// In seconds from now.
    pub created_at: Option<i32>,
    pub expires_at: Option<i32>,
    pub hash_from: Option<Name>,
    pub signature_from: Option<Name>,
    /// Changes one character.
    pub flip: Option<Seal>,
    /// Keeps the first half.
    pub truncate: Option<Seal>,
    /// Puts this public key into the front matter.
    pub carry_key: Option<KeyName>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seal {
    Hash,
    Signature,
}

impl Seal {
    pub fn field(self) -> &'static str {
        match self {
            Self::Hash => "hash",
            Self::Signature => "signature",
        }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BodyEdit {
    /// Adds a line, with a marker of its own.
    Append(String),
    /// Every occurrence of the first text, by the second.
    Replace(String, String),
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Present {
    pub prompt: Option<Name>,
    pub model_output: Option<String>,
    pub times: Option<NonZeroU8>,
}

/// How some sources answer from now on.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    #[serde(default = "trust_store")]
    pub names: Vec<SourceName>,
    pub answer: Answer,
}

fn trust_store() -> Vec<SourceName> {
    vec![SourceName::Signers, SourceName::Issuers, SourceName::Anchors]
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SourceName {
    Signers,
    Issuers,
    Anchors,
    Context,
    Model,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    Up,
    Fail,
    Hang,
    Junk,
    Missing,
    Json(Value),
    /// The right answer, with this patch on each of its records.
    Records(Patch),
}
