//! The digest and the signature that come with a record.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::draft::Draft;
use crate::suites::stepped::Name;

/// The arguments of `verify` and `audit`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Verify {
    /// The record that is presented.
    pub record: Draft,
    /// The record whose digest was kept, if it is another.
    pub sealed: Option<Draft>,
    /// The target's own digest from an earlier step, in place of ours.
    pub digest: Option<Name>,
    /// What is wrong with the digest.
    pub flaw: Option<DigestFlaw>,
    /// The signature that comes with it.
    pub signature: Option<Signing>,
}

/// A way to spoil a digest.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DigestFlaw {
    FirstDigit,
    LastDigit,
    Truncated,
    Extended,
    PrefixOnly,
    Empty,
    /// Of the text as it was sent, not of the canonical form.
    OfTheText,
}

/// Keys go by names, and each run derives its own.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Signing {
    /// The name of the key that signs. `issuer` by default.
    pub by: String,
    /// The key id that the signature gives, if it is not the name of the key that made it.
    pub claims: Option<String>,
    /// The record that was signed, if it is another than the one that was sealed.
    pub of: Option<Draft>,
    /// What is signed.
    pub over: Message,
    /// What is wrong with the signature.
    pub flaw: Option<SignatureFlaw>,
    /// Where the signer's public key travels.
    pub carried_in: Option<Carrier>,
    /// Key names by id.
    pub registry: BTreeMap<String, String>,
}

impl Default for Signing {
    fn default() -> Self {
        Self {
            by: "issuer".into(),
            claims: None,
            of: None,
            over: Message::Digest,
            flaw: None,
            carried_in: None,
            registry: ["colleague", "issuer"].map(|name| (name.into(), name.into())).into(),
        }
    }
}

/// The bytes that a signature is made over.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Message {
    /// The 32 bytes, as the spec has it.
    Digest,
    Hex,
    PrefixedHex,
    CanonicalRecord,
}

/// A way to spoil a signature.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum SignatureFlaw {
    FirstHalf,
    SecondHalf,
    Truncated,
    Extended,
    Empty,
    Zeros,
    /// The group's order is added to the scalar.
    Unreduced,
    /// The neutral point as the key, under which one signature fits every message.
    NeutralKey,
}

/// A place in which a signer's key travels with what it signed.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Carrier {
    Signature,
    Record,
}
