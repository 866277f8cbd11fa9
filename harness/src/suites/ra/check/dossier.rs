//! The artifacts that are checked together, by id and by passage.

use std::collections::HashMap;

use ra_bench_schemas::protocol::ra::ArtifactKind::{self, R0, R1, R2, R3, R4, TrustPassage};
use ra_bench_schemas::protocol::ra::Outcome;

use super::artifact::{Artifact, quoted};
use super::remarks::Remarks;
use ra_bench_schemas::instant::Instant;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    /// All the documents behind one handle, oldest first.
    Inspection,
    /// Whatever was saved, in any order.
    Files,
}

pub struct Dossier<'a> {
    pub source: Source,
    pub artifacts: Vec<&'a Artifact<'a>>,
    by_id: HashMap<&'a str, &'a Artifact<'a>>,
    passages: HashMap<Option<&'a str>, Passage<'a>>,
}

/// The artifacts of one correlation id, oldest first.
#[derive(Default)]
pub struct Passage<'a> {
    by_kind: [Vec<&'a Artifact<'a>>; 7],
    by_id: HashMap<&'a str, &'a Artifact<'a>>,
    /// Its own R4s, without those of delegations.
    pub decisions: Vec<&'a Artifact<'a>>,
    pub mandates: Vec<&'a Artifact<'a>>,
    /// A Trust Passage names an R4 of it that was not given.
    pub lacks_decision: bool,
}

impl<'a> Dossier<'a> {
    pub fn of(artifacts: Vec<&'a Artifact<'a>>, source: Source) -> Self {
        let mut in_order = artifacts.clone();
        if source == Source::Files {
            // Within one instant, the order that the state machine allows.
            in_order.sort_by_key(|one| {
                (one.created, !one.decides(Outcome::Escalate), one.is_terminal())
            });
        }
        let mut dossier =
            Self { source, artifacts, by_id: HashMap::new(), passages: HashMap::new() };
        for artifact in in_order.iter().filter(|one| !one.is(TrustPassage)) {
            dossier.by_id.extend(artifact.id().map(|id| (id, *artifact)));
            dossier.passages.entry(artifact.correlation()).or_default().add(artifact);
        }
        for record in in_order.iter().filter(|one| one.is(TrustPassage)) {
            let decision = record.value["decision_ref"].as_str();
            if let Some(passage) = dossier.passages.get_mut(&record.value["passage_id"].as_str()) {
                passage.lacks_decision |=
                    decision.is_some_and(|id| !dossier.by_id.contains_key(id));
            }
        }
        dossier
    }

    pub fn all(&self, kind: ArtifactKind) -> impl Iterator<Item = &'a Artifact<'a>> {
        self.artifacts.iter().copied().filter(move |artifact| artifact.is(kind))
    }

    pub fn mandates(&self) -> impl Iterator<Item = &'a Artifact<'a>> {
        self.all(R4).filter(|decision| decision.is_mandate())
    }

    /// `artifact` is one of this dossier's R0 to R6.
    pub fn passage(&self, artifact: &Artifact<'a>) -> &Passage<'a> {
        &self.passages[&artifact.correlation()]
    }

    pub fn passage_named(&self, correlation: &'a str) -> Option<&Passage<'a>> {
        self.passages.get(&Some(correlation))
    }

    /// What the id in `field` names. A namesake in the same passage comes first.
    pub fn named(&self, from: &Artifact<'a>, field: &str) -> Option<&'a Artifact<'a>> {
        let id = from.value[field].as_str()?;
        let own = self.passages.get(&from.correlation().or(from.value["passage_id"].as_str()));
        own.and_then(|passage| passage.by_id.get(id)).or_else(|| self.by_id.get(id)).copied()
    }

    /// The same, with a remark unless it is null or leads to an artifact of this kind.
    pub fn follow(
        &self,
        from: &Artifact<'a>,
        (field, kind): (&str, ArtifactKind),
        rule: &'static str,
        remarks: &mut Remarks,
    ) -> Option<&'a Artifact<'a>> {
        let (reference, at) = (&from.value[field], format!("/{field}"));
        match (self.named(from, field), reference.as_str()) {
            (Some(found), _) if found.is(kind) => return Some(found),
            (Some(found), _) => {
                let what = format!("it must name an {kind}, and names {found}");
                remarks.suspect(found.kind.is_some(), from, rule, &at, what);
            }
            (None, Some(id)) => {
                let why = format!("the {kind} {} was not given", quoted(id));
                remarks.unchecked(from, rule, &at, why);
            }
            (None, None) if reference.is_null() => {}
            (None, None) => remarks.unchecked(from, rule, &at, format!("expected an {kind}'s id")),
        }
        None
    }
}

impl<'a> Passage<'a> {
    fn add(&mut self, artifact: &'a Artifact<'a>) {
        self.by_id.extend(artifact.id().map(|id| (id, artifact)));
        if let Some(kind) = artifact.kind {
            self.by_kind[kind as usize].push(artifact);
        }
        self.decisions.extend((artifact.is(R4) && !artifact.is_child()).then_some(artifact));
        self.mandates.extend(artifact.is_mandate().then_some(artifact));
    }

    pub fn all(&self, kind: ArtifactKind) -> &[&'a Artifact<'a>] {
        &self.by_kind[kind as usize]
    }

    /// A granted or delegated mandate has no R0 to R3.
    pub fn has_request(&self) -> bool {
        [R0, R1, R2, R3].iter().any(|kind| !self.all(*kind).is_empty())
    }

    /// The decision that had taken the mandate's place before `moment`.
    pub fn successor(
        &self,
        mandate: &Artifact,
        moment: Option<Instant>,
    ) -> Option<&'a Artifact<'a>> {
        let earlier = self.decisions.partition_point(|decision| decision.created < moment);
        let current = *self.decisions[..earlier].last()?;
        (!mandate.is_child() && current.created? > mandate.created?).then_some(current)
    }
}
