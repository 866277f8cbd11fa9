//! What a run starts from: the prompt to sign, the trust store and the runtime context.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    pub front_matter: Map<String, Value>,
    pub body: String,
    pub trust: Trust,
    pub context: Permissions,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Trust {
    pub signers: BTreeMap<String, Signer>,
    pub issuers: BTreeMap<String, Link>,
    pub anchors: Vec<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Signer {
    pub key: KeyName,
    pub trust_score: f64,
    pub approval: Link,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub issuer: String,
    #[serde(default)]
    pub revoked: bool,
    /// In seconds from the start of the run.
    pub expires_at: Option<i32>,
}

/// The protocol's `Context`, in which an unknown key is a mistake.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Permissions {
    pub tools: Vec<String>,
    pub token_budget: u64,
    pub scopes: Vec<String>,
    pub providers: Vec<String>,
}

/// One of the test keys, of which each algorithm has three.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum KeyName {
    #[default]
    First,
    Second,
    Third,
}
