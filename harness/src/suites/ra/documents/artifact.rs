//! One artifact or Trust Passage, where it was found, and writing a finding at a place inside it.

use std::fmt::{self, Display};

use ra_bench_schemas::instant::Instant;
use ra_bench_schemas::protocol::ra::{ArtifactKind, Outcome};
use serde::Deserialize;
use serde_json::Value;

use crate::model::checker::{DocumentFindings, Entry, SetFindings};
use crate::util::text::shortened;

/// One of R0 to R6, or a Trust Passage.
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

pub const NUMBERED: [ArtifactKind; 7] = {
    use ArtifactKind::*;
    [R0, R1, R2, R3, R4, R5, R6]
};

/// Those of a security context.
pub const DIGESTS: [&str; 3] =
    ["authority_sources_digest", "policies_digest", "authority_ceiling_digest"];

pub fn outcome(document: &Value) -> Option<Outcome> {
    Outcome::deserialize(&document["outcome"]).ok()
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Writes each finding to the file that its artifact came in.
pub struct ArtifactFindings<'s> {
    set_findings: Option<&'s mut SetFindings>,
    /// For artifacts that came in no file.
    pub unfiled: DocumentFindings,
}

impl<'s> ArtifactFindings<'s> {
    pub fn on(set_findings: impl Into<Option<&'s mut SetFindings>>) -> Self {
        Self { set_findings: set_findings.into(), unfiled: DocumentFindings::default() }
    }

    fn of(&mut self, artifact: &Artifact) -> &mut DocumentFindings {
        self.set_findings
            .as_mut()
            .zip(artifact.entry)
            .map_or(&mut self.unfiled, |(set_findings, entry)| set_findings.on(entry))
    }
    pub fn add(&mut self, on: &Artifact, rule: &'static str, at: &str, what: impl Display) {
        self.of(on).add(rule, format!("{}{at}", on.base), what);
    }

    pub fn unchecked(&mut self, on: &Artifact, rule: &'static str, at: &str, why: impl Display) {
        self.of(on).unchecked(rule, format!("{}{at}", on.base), why);
    }

    /// A finding if the documents prove it, and otherwise not checked.
    pub fn suspect(
        &mut self,
        is_proven: bool,
        on: &Artifact,
        rule: &'static str,
        at: &str,
        what: impl Display,
    ) {
        if is_proven { self.add(on, rule, at, what) } else { self.unchecked(on, rule, at, what) }
    }

    pub fn note(&mut self, on: &Artifact, name: &'static str, value: impl Display) {
        self.of(on).note(name, value);
    }
}
