//! One artifact or Trust Passage, and where it was found.

use std::fmt;

use ra_bench_schemas::instant::Instant;
use ra_bench_schemas::protocol::ra::{ArtifactKind, Outcome};
use serde_json::Value;

use crate::model::checker::Entry;
use crate::suites::ra::artifacts::outcome;
use crate::util::text::shortened;

pub struct Artifact<'a> {
    /// None in a reply to `ra.inspect`.
    pub entry: Option<&'a Entry>,
    /// Its JSON pointer in the entry.
    pub base: String,
    pub kind: Option<ArtifactKind>,
    pub value: &'a Value,
    pub created: Option<Instant<'a>>,
    pub outcome: Option<Outcome>,
}

/// Tells artifacts apart, whatever their ids say.
pub type Key = *const Value;

impl<'a> Artifact<'a> {
    pub fn new(
        entry: Option<&'a Entry>,
        base: String,
        kind: Option<ArtifactKind>,
        value: &'a Value,
    ) -> Self {
        let created = Instant::of(&value["meta"]["created_at"]);
        Self { entry, base, kind, value, created, outcome: outcome(value) }
    }

    pub fn key(&self) -> Key {
        self.value
    }

    pub fn id(&self) -> Option<&'a str> {
        self.value["meta"]["id"].as_str()
    }

    pub fn correlation(&self) -> Option<&'a str> {
        self.value["meta"]["correlation_id"].as_str()
    }

    pub fn is(&self, kind: ArtifactKind) -> bool {
        self.kind == Some(kind)
    }

    pub fn decides(&self, outcome: Outcome) -> bool {
        self.is(ArtifactKind::R4) && self.outcome == Some(outcome)
    }

    pub fn is_mandate(&self) -> bool {
        self.decides(Outcome::Execute)
    }

    pub fn is_terminal(&self) -> bool {
        self.decides(Outcome::Refuse) || self.decides(Outcome::Abstain)
    }

    pub fn is_child(&self) -> bool {
        !self.value["parent_ref"].is_null()
    }

    /// When an R4 took force.
    pub fn issued(&self) -> Option<Instant<'a>> {
        Instant::of(&self.value["issued_at"]).or(self.created)
    }
}

/// Such as `the ESCALATE "r4-7"`.
impl fmt::Display for Artifact<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.kind, self.outcome) {
            _ if self.is_mandate() => write!(formatter, "the mandate")?,
            (Some(ArtifactKind::R4), Some(outcome)) => write!(formatter, "the {outcome}")?,
            (Some(kind), _) => write!(formatter, "the {kind}")?,
            (None, _) => write!(formatter, "the artifact")?,
        }
        self.id().map_or(Ok(()), |id| write!(formatter, " {}", quoted(id)))
    }
}

pub fn quoted(name: &str) -> String {
    format!("{:?}", shortened(name, 120))
}
