use ra_bench_schemas::protocol::ra::ArtifactKind::{self, R5, R6};
use ra_bench_schemas::protocol::ra::Artifacts;

use super::artifact::Artifact;
use super::budget::Budgets;
use super::delegation::Mandates;
use super::dossier::{Dossier, Source};
use super::kinds::{self, BUNDLE, LINKED, PACKET};
use super::remarks::Remarks;
use super::routing::Router;
use super::{
    basis, bundle, ceiling, claim, effects, gate, identity, lifetime, shape, trust_passage,
};
use crate::model::SavedDocument;
use crate::model::checker::{Checker, Kind, Set, Sheet};

pub struct RaChecker;

impl Checker for RaChecker {
    fn recognise(&self, document: &SavedDocument) -> Option<Kind> {
        kinds::recognise(document.value())
    }

    fn check(&mut self, set: &Set, sheet: &mut Sheet) {
        for entry in set.of(PACKET) {
            shape::check_packet(entry.document.value(), sheet.on(entry));
        }
        for entry in set.of(BUNDLE) {
            let artifacts = bundle::unpack(entry, sheet.on(entry));
            check_saved(&artifacts, Source::Inspection, sheet);
        }
        let loose = LINKED.into_iter().flat_map(|(taken_for, kind)| {
            let entries = set.of(kind).into_iter();
            entries.map(move |one| {
                Artifact::new(Some(one), String::new(), taken_for, one.document.value())
            })
        });
        let mut loose: Vec<_> = loose.collect();
        trust_passage::tell_kinds(&mut loose);
        check_saved(&loose, Source::Files, sheet);
    }
}

fn check_saved<'a>(artifacts: &'a [Artifact<'a>], source: Source, sheet: &mut Sheet) {
    let remarks = &mut Remarks::on(sheet);
    artifacts.iter().for_each(|artifact| shape::check(artifact, remarks));
    check_together(artifacts, source, remarks);
}

/// How the documents of a reply to `ra.inspect` contradict each other: each finding's requirement,
/// JSON pointer and message. A run checks their shapes itself.
pub fn check_inspection(inspected: &Artifacts) -> Vec<(&'static str, String, String)> {
    let documents = inspected.iter().filter(|(kind, _)| **kind != ArtifactKind::Events).flat_map(
        |(kind, all)| {
            let artifact = move |(index, value)| {
                Artifact::new(None, format!("/{kind}/{index}"), Some(*kind), value)
            };
            all.iter().enumerate().map(artifact)
        },
    );
    let (artifacts, mut remarks) = (Vec::from_iter(documents), Remarks::on(None));
    check_together(&artifacts, Source::Inspection, &mut remarks);
    remarks.page.into_findings().collect()
}

fn check_together<'a>(artifacts: &'a [Artifact<'a>], source: Source, remarks: &mut Remarks) {
    let dossier = Dossier::of(identity::distinct(artifacts, remarks), source);
    identity::check_correlation(&dossier, remarks);
    gate::check(&dossier, remarks);
    ceiling::check(&dossier, remarks);
    let mandates = Mandates::check(&dossier, remarks);

    let mut router = Router::default();
    for binding in dossier.all(R5) {
        if let Some(mandate) = basis::of_binding(&dossier, binding, remarks) {
            router.check(binding, mandate, mandates.bounds(mandate), remarks);
        }
    }
    let mut budgets = Budgets::default();
    for evidence in dossier.all(R6) {
        let recorded = effects::recorded(evidence);
        claim::check(evidence, recorded.len(), remarks);
        let Some(basis) = basis::of_evidence(&dossier, evidence, !recorded.is_empty(), remarks)
        else {
            continue;
        };
        let bounds = mandates.bounds(basis.mandate);
        for effect in &recorded {
            effects::check(effect, &basis, bounds, remarks);
            lifetime::check(effect, &basis, bounds, &dossier, remarks);
        }
        budgets.spend(&recorded, &basis, bounds, remarks);
    }
    budgets.check_shared(&mandates, remarks);
    trust_passage::check(&dossier, remarks);
}
