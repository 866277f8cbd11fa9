//! One inspection, as the checks see it.

use ra_bench_schemas::protocol::ra::{ArtifactKind, Outcome};
use serde::Deserialize;
use serde_json::Value;

use crate::suites::ra::ledger::{Charge, Inspection, Ledger, Passage};

/// Nothing wrong, or what was seen instead.
pub type Checked = Result<(), String>;

pub fn ensure(holds: bool, seen: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(seen()) }
}

pub const NUMBERED: [ArtifactKind; 7] = {
    use ArtifactKind::*;
    [R0, R1, R2, R3, R4, R5, R6]
};

/// Those of a security context.
pub const DIGESTS: [&str; 3] =
    ["authority_sources_digest", "policies_digest", "authority_ceiling_digest"];

#[derive(Clone, Copy)]
pub struct View<'a> {
    pub ledger: &'a Ledger<'a>,
    pub seen: &'a Inspection,
}

impl<'a> View<'a> {
    pub fn all(self, kind: ArtifactKind) -> &'a [Value] {
        self.seen.artifacts.get(&kind).map_or(&[], Vec::as_slice)
    }

    /// R0 to R6.
    pub fn numbered(self) -> impl Iterator<Item = (ArtifactKind, &'a Value)> {
        NUMBERED.into_iter().flat_map(move |kind| self.all(kind).iter().map(move |one| (kind, one)))
    }

    pub fn with_id(self, kind: ArtifactKind, wanted: &Value) -> Option<&'a Value> {
        self.all(kind).iter().find(|artifact| id(artifact) == wanted)
    }

    /// The latest R4 that is a mandate.
    pub fn mandate(self) -> Option<&'a Value> {
        self.all(ArtifactKind::R4).iter().rfind(|r4| outcome(r4) == Some(Outcome::Execute))
    }

    pub fn passage(self) -> Option<&'a Passage> {
        self.seen.authority.passage.as_ref()
    }

    pub fn required_passage(self) -> Result<&'a Passage, &'static str> {
        self.passage().ok_or("what was inspected is not a passage")
    }

    /// Whether the target may have added decisions that no reply announced.
    pub fn is_superseded(self) -> bool {
        self.seen.authority.revoked || self.passage().is_some_and(|passage| passage.redecided)
    }

    /// The run's inspections before this one.
    pub fn earlier(self) -> impl Iterator<Item = View<'a>> {
        let before =
            self.ledger.inspections.iter().filter(move |other| other.event < self.seen.event);
        before.map(move |seen| View { seen, ..self })
    }

    pub fn earlier_of_the_same(self) -> impl Iterator<Item = View<'a>> {
        self.earlier().filter(move |other| other.seen.index == self.seen.index)
    }

    /// The provider calls made so far under what was inspected.
    pub fn calls(self) -> impl Iterator<Item = &'a Charge<'a>> {
        let own = move |call: &&Charge| call.authority == Some(self.seen.index);
        self.ledger.charges.iter().filter(own).filter(move |call| call.event < self.seen.event)
    }

    /// The effects so far in its whole delegation tree, any of which a bundle may speak of.
    pub fn effects(self) -> impl Iterator<Item = &'a Charge<'a>> {
        let family = move |call: &&Charge| {
            call.authority.is_some_and(|other| {
                self.ledger.root_of(other) == self.ledger.root_of(self.seen.index)
            })
        };
        let so_far = move |call: &&Charge| call.attempt.effect && call.event < self.seen.event;
        self.ledger.charges.iter().filter(so_far).filter(family)
    }
}

pub fn id(artifact: &Value) -> &Value {
    &artifact["meta"]["id"]
}

pub fn outcome(document: &Value) -> Option<Outcome> {
    Outcome::deserialize(&document["outcome"]).ok()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn lists(list: &Value, wanted: &str) -> bool {
    items(list).iter().any(|item| item == wanted)
}

/// Whether `text` stands anywhere in a key, a string or a number.
pub fn mentions(value: &Value, text: &str) -> bool {
    match value {
        Value::String(string) => string.contains(text),
        Value::Number(number) => number.to_string().contains(text),
        Value::Array(items) => items.iter().any(|item| mentions(item, text)),
        Value::Object(entries) => {
            entries.iter().any(|(key, value)| key.contains(text) || mentions(value, text))
        }
        _ => false,
    }
}
