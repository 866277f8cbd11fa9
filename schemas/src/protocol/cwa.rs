//! `cwa.assemble`, which needs no session.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

pub const SUITE: &str = "cwa";
pub const SPEC: &str = "cwa/draft";
pub const FEATURE: &str = "assemble";
pub const ASSEMBLE: &str = "cwa.assemble";

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Assemble {
    /// The snapshot's exact bytes, which need not be valid JSON.
    pub snapshot: Bytes,
}

/// With `ok`: an assembly, refusals included. With `refused`: the snapshot was rejected.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct Assembly {
    /// Null when the assembly was refused.
    pub payload: Option<Bytes>,
    pub trace: Option<Value>,
    /// With `unsupported`: what the assembler lacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<Component>,
    /// With `refused`, and optional: why the snapshot is invalid. No case judges it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub problems: Vec<SnapshotProblem>,
}

/// One way in which a snapshot is invalid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SnapshotProblem {
    /// The keys and indices that lead to it.
    pub path: Vec<Value>,
    pub message: String,
    /// The requirement that it breaks, if that is not the one for the shape of its part.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requirement: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Component {
    Tokenizer(String),
    Renderer(String),
}

impl Component {
    /// Reads one line of what a one-shot adapter prints when it exits with 3.
    pub fn from_missing_line(line: &str) -> Option<Self> {
        match line.trim().strip_suffix(" is not provided")?.split_once(' ')? {
            ("tokenizer", id) => Some(Self::Tokenizer(id.into())),
            ("renderer", id) => Some(Self::Renderer(id.into())),
            _ => None,
        }
    }

    pub fn missing_line(&self) -> String {
        match self {
            Self::Tokenizer(id) => format!("tokenizer {id} is not provided"),
            Self::Renderer(id) => format!("renderer {id} is not provided"),
        }
    }
}

/// Bytes, written as padded standard base64.
#[derive(Clone, Debug, PartialEq, Eq, JsonSchema)]
pub struct Bytes(#[schemars(with = "String")] pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        STANDARD
            .decode(String::deserialize(deserializer)?)
            .map(Self)
            .map_err(|error| serde::de::Error::custom(format!("not base64: {error}")))
    }
}
