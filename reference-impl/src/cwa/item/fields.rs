//! The values that an item's fields take.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::cwa::snapshot::read::{Read, map, object, text, word};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Authority {
    Governing,
    User,
    State,
    ReferenceOnly,
    Observation,
    Generated,
    Untrusted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trust {
    Verified,
    Unverified,
    Untrusted,
}

/// Ordered from the least protection to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tier {
    Droppable,
    Compressible,
    Protected,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ConflictPolicy {
    Defers,
    Governs,
    Escalate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InjectionRisk {
    None,
    UntrustedContent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lineage {
    Verbatim,
    Summarised,
    Redacted,
    Translated,
    Extracted,
    Generated,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ScopeKey {
    Tenant,
    User,
    Session,
    Task,
    Locale,
    Step,
}

#[derive(Default)]
pub struct Scope<'a>(BTreeMap<ScopeKey, &'a str>);

impl<'a> Scope<'a> {
    pub(in crate::cwa) fn read(value: &'a Value) -> Read<Self> {
        map(|key| word(&key.into()), text)(value).map(Self)
    }

    pub fn has_all(&self, keys: &[ScopeKey]) -> bool {
        keys.iter().all(|key| self.0.contains_key(key))
    }

    /// Whether `request` has each of this scope's keys, with the same value.
    pub fn is_within(&self, request: &Self) -> bool {
        self.0.iter().all(|(key, value)| request.0.get(key) == Some(value))
    }
}

/// A shorter body that the producer prepared.
#[derive(Clone, Copy)]
pub struct Variant<'a> {
    pub id: &'a str,
    pub body: &'a str,
    pub method: &'a str,
}

impl<'a> Variant<'a> {
    pub(super) fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            fields.required("lineage", word::<Lineage>)?;
            Ok(Self {
                id: fields.required("id", text)?,
                body: fields.required("body", text)?,
                method: fields.required("method", text)?,
            })
        })
    }
}
