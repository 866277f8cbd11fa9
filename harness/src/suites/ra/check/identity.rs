//! Ids and correlation.

use std::collections::HashMap;
use std::collections::hash_map::Entry::{Occupied, Vacant};

use ra_bench_schemas::protocol::ra::ArtifactKind::R0;
use ra_bench_schemas::protocol::ra::Outcome;

use super::artifact::{Artifact, quoted};
use super::dossier::{Dossier, Source};
use super::remarks::Remarks;

const RULE: &str = "RA-5.metadata";

/// Leaves out further copies of an artifact, so that one saved twice is not counted twice.
pub fn distinct<'a>(artifacts: &'a [Artifact<'a>], remarks: &mut Remarks) -> Vec<&'a Artifact<'a>> {
    let (mut in_passage, mut anywhere) = (HashMap::<_, &Artifact>::new(), HashMap::new());
    let is_kept = |artifact: &&'a Artifact<'a>| {
        let Some(id) = artifact.id() else { return true };
        match in_passage.entry((id, artifact.correlation(), artifact.kind.map(|kind| kind as u8))) {
            Occupied(first) => {
                compare_copies(first.get(), artifact, remarks);
                return false;
            }
            Vacant(place) => place.insert(*artifact),
        };
        let first: &Artifact = anywhere.entry(id).or_insert(*artifact);
        if first.key() != artifact.key() {
            let what = format!("{first} in {} has this id too", place_of(first));
            remarks.finding(artifact, RULE, "/meta/id", what);
        }
        true
    };
    artifacts.iter().filter(is_kept).collect()
}

fn compare_copies(first: &Artifact, copy: &Artifact, remarks: &mut Remarks) {
    let place = place_of(first);
    if first.outcome != copy.outcome {
        let was_gate = [first, copy].iter().any(|one| one.decides(Outcome::Escalate));
        let rule = if was_gate { "RA-7.recompute" } else { "RA-4.new-decision" };
        let what = format!("{first} in {place} has this id too; a new decision takes a new R4");
        remarks.finding(copy, rule, "/meta/id", what);
    } else if first.value != copy.value {
        let why = format!("{first} in {place} has other content, and only that copy was followed");
        remarks.unchecked(copy, RULE, "/meta/id", why);
    }
}

fn place_of(artifact: &Artifact) -> String {
    let alone = artifact.entry.filter(|_| artifact.base.is_empty());
    alone.map_or_else(|| artifact.base.clone(), |entry| entry.document.name())
}

pub fn check_correlation(dossier: &Dossier, remarks: &mut Remarks) {
    for request in dossier.all(R0) {
        let first = dossier.passage(request).all(R0)[0];
        if first.key() != request.key() {
            let why = format!("{first} has it too, so two passages may have been taken for one");
            remarks.unchecked(request, RULE, "/meta/correlation_id", why);
        }
    }
    // Whether a child mandate continues its parent's passage is left open.
    if dossier.source != Source::Inspection || dossier.artifacts.iter().any(|one| one.is_child()) {
        return;
    }
    let Some(own) = dossier.all(R0).find_map(Artifact::correlation) else { return };
    for artifact in &dossier.artifacts {
        if artifact.correlation().is_some_and(|other| other != own) {
            let what = format!("the passage began as {}", quoted(own));
            remarks.finding(artifact, RULE, "/meta/correlation_id", what);
        }
    }
}
