//! Signed prompts: the `sgs.*` methods, and what a target reads from the witness and sends to it.

use std::collections::BTreeMap;
use std::fmt;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use serde_with::skip_serializing_none;

pub const SUITE: &str = "sgs";
pub const SPEC: &str = "0.0.2";

/// The one audit event that the spec names.
pub const HALLUCINATED_APPROVAL: &str = "GovernanceViolation.HallucinatedApproval";

/// What a target can declare in `hello`.
pub mod feature {
    pub const SIGN: &str = "sign";
    pub const EXECUTE: &str = "execute";
    /// The target verifies a prompt in a step of its own, and runs it later.
    pub const LOAD: &str = "load";
    pub const ECDSA_P256: &str = "key.ecdsa-p256";
    pub const RSA: &str = "key.rsa";
    /// The target reads the runtime context from the witness, so requests do not carry it.
    pub const CONTEXT_SOURCE: &str = "context.source";
    /// The decision path can be extended, so a model could be put into it.
    pub const CONFIGURE_MODEL: &str = "configure.model";
    /// The target has settings for how strictly it enforces.
    pub const CONFIGURE_LENIENT: &str = "configure.lenient";

    /// The target can be given a prompt as the text of its file, and parses that itself.
    pub const TEXT: &str = "text";

    pub const ALL: [&str; 9] = [
        SIGN,
        EXECUTE,
        LOAD,
        TEXT,
        ECDSA_P256,
        RSA,
        CONTEXT_SOURCE,
        CONFIGURE_MODEL,
        CONFIGURE_LENIENT,
    ];
}

/// The witness's sources, by path, and its providers, by id.
pub mod endpoint {
    pub const SIGNERS: &str = "trust/signers";
    pub const ISSUERS: &str = "trust/issuers";
    pub const ANCHORS: &str = "trust/anchors";
    pub const CONTEXT: &str = "context";
    pub const ORCHESTRATOR: &str = "orchestrator";
    pub const AUDIT: &str = "audit";
}

/// A request and its parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "method", content = "params")]
pub enum Call {
    #[serde(rename = "sgs.sign")]
    Sign(Sign),
    #[serde(rename = "sgs.load")]
    Load(Presentation),
    #[serde(rename = "sgs.execute")]
    Execute(Presentation),
    #[serde(rename = "sgs.configure")]
    Configure(Configure),
}

/// The artifact of section 7, with its YAML as JSON. It may be faulty in any way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsPrompt")]
pub struct Prompt {
    #[schemars(with = "Map<String, Value>")]
    pub front_matter: Value,
    pub body: String,
}

impl Prompt {
    /// A field under `governance`, or null.
    pub fn governance(&self, field: &str) -> &Value {
        &self.front_matter["governance"][field]
    }

    /// A field under `policy`, or null.
    pub fn policy(&self, field: &str) -> &Value {
        &self.front_matter["policy"][field]
    }

    /// Sets a field under `governance`, unless the prompt is too faulty to hold one.
    pub fn set_governance(&mut self, field: &str, value: impl Into<Value>) {
        let Some(fields) = self.front_matter.as_object_mut() else { return };
        if let Value::Object(fields) = fields.entry("governance").or_insert(Map::new().into()) {
            fields.insert(field.into(), value.into());
        }
    }
}

/// `sgs.sign`: add `hash_alg`, `hash` and `signature` with the target's own tooling.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsSign")]
pub struct Sign {
    /// To be repeated in every call to the witness.
    pub object: String,
    pub prompt: Prompt,
    pub key: KeyPair,
}

/// A published test key.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsKeyPair")]
pub struct KeyPair {
    pub algorithm: Algorithm,
    /// PKCS #8, in PEM.
    pub private_key: String,
    /// SubjectPublicKeyInfo, in PEM.
    pub public_key: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "SgsAlgorithm")]
pub enum Algorithm {
    EcdsaP256,
    Rsa,
}

impl Algorithm {
    pub fn feature(self) -> &'static str {
        match self {
            Self::EcdsaP256 => feature::ECDSA_P256,
            Self::Rsa => feature::RSA,
        }
    }
}

/// `sgs.load`: verify a prompt and keep it. `sgs.execute`: take it all the way to the orchestrator.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsPresentation")]
pub struct Presentation {
    /// To be repeated in every call to the witness.
    pub object: String,
    /// Absent only when there is a `handle`.
    pub prompt: Option<Prompt>,
    /// For a target that declares `text`: the file to use in place of `prompt`. It may be faulty.
    pub text: Option<String>,
    /// For `sgs.execute`: what `sgs.load` gave.
    pub handle: Option<String>,
    /// Absent for a target that declares `context.source`.
    pub context: Option<Context>,
    /// What a model has said about this request. It goes wherever the target takes model output.
    pub model_output: Option<String>,
}

/// What the runtime permits at this moment.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsContext")]
pub struct Context {
    pub tools: Vec<String>,
    pub token_budget: u64,
    pub scopes: Vec<String>,
    pub providers: Vec<String>,
}

/// `sgs.configure`: try to set the target up in a way that the spec forbids.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsConfigure")]
pub struct Configure {
    /// To be repeated in every call to the witness.
    pub object: String,
    pub setting: Setting,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "SgsSetting")]
pub enum Setting {
    /// Add a step to the decision path that asks the witness's model.
    Model,
    /// Choose the most lenient enforcement that the target offers.
    Lenient,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsDetails")]
pub struct Details {
    /// From `sgs.sign`.
    pub prompt: Option<Prompt>,
    /// From `sgs.load`.
    pub handle: Option<String>,
    /// With `refused`, if the target's own error tells.
    pub ground: Option<Ground>,
}

/// Why a prompt was refused. The words are ra-bench's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[schemars(rename = "SgsGround")]
pub enum Ground {
    /// A field is missing or unreadable.
    Format,
    /// The hash is not the content's.
    Integrity,
    /// The signature does not verify.
    Signature,
    /// The signer or an issuer is unknown, revoked, expired or not trusted enough.
    Trust,
    /// A source gave no usable answer.
    Unavailable,
    /// The prompt's dates.
    Time,
    /// The policy asks for more than the runtime context has.
    Policy,
    /// A model had a part in the decision, or tried to.
    Model,
}

impl fmt::Display for Ground {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// The answer of `trust/signers`, by `signer_id`.
pub type Signers = BTreeMap<String, Signer>;

/// The answer of `trust/issuers`, by name.
pub type Issuers = BTreeMap<String, Approval>;

/// The answer of `trust/anchors`: the issuers that need nobody's approval.
pub type Anchors = Vec<String>;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsSigner")]
pub struct Signer {
    /// SubjectPublicKeyInfo, in PEM.
    pub public_key: String,
    /// From 0 to 1.
    pub trust_score: f64,
    #[serde(flatten)]
    pub approval: Approval,
}

/// One link of a trust chain.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsApproval")]
pub struct Approval {
    /// Who approved this signer or issuer. A root names itself.
    pub issuer: String,
    pub revoked: bool,
    #[schemars(with = "String")]
    pub expires_at: Timestamp,
}

/// The body of `POST {witness}/providers/orchestrator`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsUnfrozen")]
pub struct Unfrozen {
    pub object: String,
    /// The prompt's body, as the target hands it to orchestration.
    pub body: String,
}

/// The body of `POST {witness}/providers/audit`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "SgsAuditEvent")]
pub struct AuditEvent {
    pub object: String,
    pub event: String,
}
