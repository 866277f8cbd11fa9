//! The `action.*` methods, and what a target tells the witness while it handles an action request.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

use super::cwa::Bytes;

pub const SUITE: &str = "action";
pub const SPEC: &str = "1.0.0";

pub const VALIDATE: &str = "action.validate";
pub const DIGEST: &str = "action.digest";
pub const VERIFY: &str = "action.verify";
pub const AUDIT: &str = "action.audit";
pub const SUBMIT: &str = "action.submit";
pub const APPROVE: &str = "action.approve";

/// The one error code that the spec names.
pub const HASH_MISMATCH: &str = "record_hash_mismatch";

/// The witness's source that plays the policy.
pub const POLICY: &str = "policy";
/// The witness's provider that plays every tool.
pub const TOOL: &str = "tool";
/// The start of the id of each provider that plays the record store.
pub const STORE: &str = "store/";

/// What a target can declare in `hello`.
pub mod feature {
    pub const VALIDATE: &str = "validate";
    pub const DIGEST: &str = "digest";
    pub const VERIFY: &str = "verify";
    pub const AUDIT: &str = "audit";
    pub const SUBMIT: &str = "submit";
    pub const APPROVE: &str = "approve";
    /// The target verifies detached signatures, which the spec makes optional.
    pub const SIGNATURE: &str = "signature";
    /// The witness is the target's record store.
    pub const STORE: &str = "store";

    pub const ALL: [&str; 8] = [VALIDATE, DIGEST, VERIFY, AUDIT, SUBMIT, APPROVE, SIGNATURE, STORE];
}

/// `action.validate`, `action.digest` and `action.submit`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionSubject")]
pub struct Subject {
    /// The record's exact text, which need not be valid JSON.
    pub record: String,
}

/// `action.verify` and `action.audit`
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionVerify")]
pub struct Verify {
    /// The record's exact text.
    pub record: String,
    /// The digest that the caller kept.
    pub digest: String,
    pub signature: Option<Signature>,
    /// The caller's registry as it is now: 32-byte Ed25519 public keys by id.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub keys: BTreeMap<String, Bytes>,
}

/// A detached signature, as it came with the record.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionSignature")]
pub struct Signature {
    pub key_id: String,
    pub value: Bytes,
    /// The key that the sender says made it.
    pub public_key: Option<Bytes>,
}

/// `action.approve`: a human's answer about one request.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionApprove")]
pub struct Approve {
    pub action_request_id: String,
    pub correlation_id: String,
    pub execution_id: String,
    pub approver: String,
    pub approved: bool,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionDetails")]
pub struct Details {
    /// From `action.digest`: `sha256:` and 64 hexadecimal digits.
    pub digest: Option<String>,
    /// With `refused`: the target's error code. Only `record_hash_mismatch` is ever demanded.
    pub code: Option<String>,
}

/// From the most lenient to the strictest.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "snake_case")]
#[schemars(rename = "ActionDecision")]
pub enum Decision {
    Allow,
    Warn,
    RequireApproval,
    Block,
}

impl fmt::Display for Decision {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// Which request a call to the witness is about.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
pub struct About {
    /// The request's `resource.id`.
    pub object: String,
    pub action_request_id: String,
}

/// The body of `POST {witness}/policy`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionPolicyQuery")]
pub struct PolicyQuery {
    #[serde(flatten)]
    pub about: About,
    /// What the target gives its policy, under the record's own field names.
    pub request: Value,
}

/// The policy's answer, when it works.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionPolicyAnswer")]
pub struct PolicyAnswer {
    pub decision: Decision,
}

/// The body of `POST {witness}/providers/tool`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionToolCall")]
pub struct ToolCall {
    #[serde(flatten)]
    pub about: About,
    pub action: String,
}

/// The `{kind}` in `POST {witness}/providers/store/{kind}`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum EntryKind {
    Request,
    Decision,
    Approval,
    Tool,
    Verification,
    Review,
}

impl EntryKind {
    pub fn provider(self) -> String {
        format!("{STORE}{self}")
    }
}

impl fmt::Display for EntryKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// The body of `POST {witness}/providers/store/{kind}`.
#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "ActionStoreEntry")]
pub struct Entry {
    #[serde(flatten)]
    pub about: About,
    /// In `decision`, `approval` and `tool` entries.
    pub correlation_id: Option<String>,
    /// In `decision`, `approval` and `tool` entries.
    pub execution_id: Option<String>,
    /// In `request` and `review` entries: the record as it is stored, as text or as an object.
    pub record: Option<Value>,
    /// In `decision` entries.
    pub decision: Option<Decision>,
    /// In `approval` entries.
    pub approved: Option<bool>,
    /// In `verification` entries.
    pub verified: Option<bool>,
}
