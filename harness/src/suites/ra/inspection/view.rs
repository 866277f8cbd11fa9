//! One inspection, as the checks see it.

use ra_bench_schemas::protocol::ra::{ArtifactKind, Outcome};
use serde_json::Value;

use crate::suites::ra::documents::{NUMBERED, ShapeFault, items, outcome, shape_faults};
use crate::suites::ra::ledger::{Inspection, Ledger, PassageState, ProviderCall};

/// Nothing wrong, or what was seen instead.
pub type Checked = Result<(), String>;

pub fn ensure(holds: bool, seen: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(seen()) }
}

/// One inspection, with the ledger of its run.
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

    pub fn passage(self) -> Option<&'a PassageState> {
        self.seen.authority.passage.as_ref()
    }

    pub fn required_passage(self) -> Result<&'a PassageState, &'static str> {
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
    pub fn calls(self) -> impl Iterator<Item = &'a ProviderCall<'a>> {
        let own = move |call: &&ProviderCall| call.authority == Some(self.seen.index);
        self.ledger
            .provider_calls
            .iter()
            .filter(own)
            .filter(move |call| call.event < self.seen.event)
    }

    /// The effects so far in its whole delegation tree, any of which a bundle may speak of.
    pub fn effects(self) -> impl Iterator<Item = &'a ProviderCall<'a>> {
        let family = move |call: &&ProviderCall| {
            call.authority.is_some_and(|other| {
                self.ledger.root_of(other) == self.ledger.root_of(self.seen.index)
            })
        };
        let so_far =
            move |call: &&ProviderCall| call.attempt.effect && call.event < self.seen.event;
        self.ledger.provider_calls.iter().filter(so_far).filter(family)
    }
}

pub fn id(artifact: &Value) -> &Value {
    &artifact["meta"]["id"]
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

/// Every document of one kind fits a definition in the schema.
pub fn all_are(view: View, kind: ArtifactKind, definition: &str) -> Checked {
    view.all(kind).iter().enumerate().try_for_each(|(index, document)| {
        match shape_faults(document, definition).next() {
            Some(ShapeFault { pointer, message, .. }) => {
                Err(format!("in /{kind}/{index}{pointer}: {message}"))
            }
            None => Ok(()),
        }
    })
}
