//! What a run starts from: the prompt to sign, the trust store and the runtime context.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::suites::stepped::Zone;

/// The contents of `scene.yaml`.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub front_matter: Map<String, Value>,
    pub body: String,
    pub trust: Trust,
    pub context: Permissions,
}

/// The trust store.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Trust {
    /// By signer id.
    pub signers: BTreeMap<String, Signer>,
    /// Who vouches for each issuer, by name.
    pub issuers: BTreeMap<String, Link>,
    /// The issuers at which a chain may end.
    pub anchors: Vec<String>,
}

/// One signer in the trust store.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Signer {
    /// The test key whose public half the store has.
    pub key: KeyName,
    /// From 0 to 1.
    pub trust_score: f64,
    /// Who vouches for the signer.
    pub approval: Link,
}

/// One link in a chain of approvals.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// The issuer's name.
    pub issuer: String,
    /// Whether it has been withdrawn.
    #[serde(default)]
    pub revoked: bool,
    /// In seconds from the start of the run.
    pub expires_at: Option<i32>,
    /// The zone in which that is written.
    #[serde(default)]
    pub zone: Zone,
}

/// The protocol's `Context`, in which an unknown key is a mistake.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Permissions {
    /// The tools that a prompt may ask for.
    pub tools: Vec<String>,
    /// The most tokens that it may ask for.
    pub token_budget: u64,
    /// The scopes that it may ask for.
    pub scopes: Vec<String>,
    /// The providers that it may ask for.
    pub providers: Vec<String>,
}

/// One of the test keys, of which each algorithm has three.
#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum KeyName {
    #[default]
    First,
    Second,
    Third,
}
