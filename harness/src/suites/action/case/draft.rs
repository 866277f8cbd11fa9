//! A record, as a base and what differs from it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::suites::action::spelling::Spelling;
use crate::util::text::joined;

/// The records that cases start from, by name.
pub type Bases = BTreeMap<String, Map<String, Value>>;

const DEFAULT_BASE: &str = "minimal";
const IDS: [&str; 4] = [
    "/action_request_id",
    "/correlation/correlation_id",
    "/correlation/execution_id",
    "/resource/id",
];

/// A record, as a base and what differs from it.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Draft {
    /// A record in records.yaml. `minimal` by default.
    pub base: Option<String>,
    /// A JSON merge patch.
    pub patch: Map<String, Value>,
    /// The JSON pointer of a member to set to null, which a merge patch cannot do.
    pub nullify: Option<String>,
    /// How it is written out.
    pub spelling: Spelling,
    /// Edits to the written text, for what a JSON value cannot hold.
    pub replace: BTreeMap<String, String>,
    /// Text to put before the written record.
    pub before: String,
    /// Text to put after it.
    pub after: String,
}

/// What makes a session's records its own, and of its time.
pub struct Fresh {
    pub tag: String,
    pub now: String,
}

impl Draft {
    pub fn value(&self, bases: &Bases, fresh: Option<&Fresh>) -> Result<Value, String> {
        let name = self.base.as_deref().unwrap_or(DEFAULT_BASE);
        let unknown = || format!("no base `{name}`; the bases are {}", joined(bases.keys(), ", "));
        let mut record = Value::Object(bases.get(name).ok_or_else(unknown)?.clone());
        if let Some((fresh, time)) = fresh.zip(record.get_mut("requested_at")) {
            *time = fresh.now.clone().into();
        }
        json_patch::merge(&mut record, &self.patch.clone().into());
        if let Some(pointer) = &self.nullify {
            let missing = || format!("the record has nothing at {pointer}");
            record.pointer_mut(pointer).ok_or_else(missing)?.take();
        }
        for pointer in IDS {
            if let Some((fresh, Value::String(id))) = fresh.zip(record.pointer_mut(pointer)) {
                *id = format!("{id}_{}", fresh.tag);
            }
        }
        Ok(record)
    }

    pub fn text(&self, bases: &Bases, fresh: Option<&Fresh>) -> Result<String, String> {
        let mut text = self.spelling.write(&self.value(bases, fresh)?);
        for (from, to) in &self.replace {
            if !text.contains(from) {
                return Err(format!("the record's text has no `{from}` to replace"));
            }
            text = text.replacen(from, to, 1);
        }
        Ok(format!("{}{text}{}", self.before, self.after))
    }
}
