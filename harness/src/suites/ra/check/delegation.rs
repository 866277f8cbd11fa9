//! Chains of mandates: their links, and that no child is wider than its parent.

use std::collections::{HashMap, HashSet};

use ra_bench_schemas::protocol::ra::ArtifactKind::R4;

use super::artifact::{Artifact, Key};
use super::bounds::Bounds;
use super::dossier::{Dossier, Source};
use super::remarks::Remarks;

const PARENT: &str = "RA-8.1.parent";
const MONOTONIC: &str = "RA-8.1.monotonic";

#[derive(Default)]
pub struct Mandates<'a> {
    bounds: HashMap<Key, Bounds<'a>>,
    /// Child and parent. A mandate's link to its parent comes before those of its children.
    pub links: Vec<(&'a Artifact<'a>, &'a Artifact<'a>)>,
}

impl<'a> Mandates<'a> {
    pub fn check(dossier: &Dossier<'a>, remarks: &mut Remarks) -> Self {
        check_roots(dossier, remarks);
        check_line_of_descent(dossier, remarks);
        let mut mandates = Self::default();
        for mandate in dossier.mandates() {
            for (child, parent) in mandates.climb(mandate, dossier, remarks).into_iter().rev() {
                mandates.add(child, parent, remarks);
            }
        }
        mandates
    }

    /// With what it inherits.
    pub fn bounds(&self, mandate: &Artifact) -> &Bounds<'a> {
        &self.bounds[&mandate.key()]
    }

    /// The mandate and those above it that are not yet known, each with its parent.
    fn climb(
        &self,
        mandate: &'a Artifact<'a>,
        dossier: &Dossier<'a>,
        remarks: &mut Remarks,
    ) -> Vec<(&'a Artifact<'a>, Option<&'a Artifact<'a>>)> {
        let (mut path, mut passed, mut next) = (Vec::new(), HashSet::new(), Some(mandate));
        while let Some(child) = next.filter(|one| !self.bounds.contains_key(&one.key())) {
            passed.insert(child.key());
            next = dossier.follow(child, ("parent_ref", R4), PARENT, remarks).filter(|parent| {
                let fault = match parent.is_mandate() {
                    false => "is no mandate",
                    true if passed.contains(&parent.key()) => "closes a cycle, so there is no root",
                    true => return true,
                };
                remarks.finding(child, PARENT, "/parent_ref", format!("{parent} {fault}"));
                false
            });
            path.push((child, next));
        }
        path
    }

    fn add(
        &mut self,
        mandate: &'a Artifact<'a>,
        parent: Option<&'a Artifact<'a>>,
        remarks: &mut Remarks,
    ) {
        for at in Bounds::unreadable(mandate.value) {
            let why = "this bound cannot be read, and was not applied";
            remarks.unchecked(mandate, "RA-8.bounded", at, why);
        }
        let mut bounds = Bounds::of_mandate(mandate.value);
        if let Some(parent) = parent {
            let limit = self.bounds(parent);
            check_link((mandate, &bounds), (parent, limit), remarks);
            bounds = bounds.inheriting(limit);
            self.links.push((mandate, parent));
        }
        self.bounds.insert(mandate.key(), bounds);
    }
}

fn check_link(
    (child, own): (&Artifact, &Bounds),
    (parent, limit): (&Artifact, &Bounds),
    remarks: &mut Remarks,
) {
    let whose = parent.to_string();
    for gap in own.gaps(limit, &whose) {
        remarks.suspect(gap.is_wider, child, MONOTONIC, &gap.at, gap.what);
    }
    // Where the parent lists its resources, that list is the sixth dimension.
    if limit.admissible.is_none() {
        for gap in own.admissibility_gaps(limit, &whose) {
            let is_proven = gap.is_wider && own.resources.is_none();
            remarks.suspect(is_proven, child, MONOTONIC, &gap.at, gap.what);
        }
    }
    if let Some(start) = limit.start.filter(|start| own.start.max(child.issued()) < Some(*start)) {
        let why =
            format!("it can be used before {whose} starts, at {start}; the text leaves that open");
        remarks.unchecked(child, "RA-8.1.inheritance", "/not_before", why);
    }
    if child.issued().zip(parent.issued()).is_some_and(|(own, above)| own.is_surely_before(above)) {
        let why = format!("it is older than {whose}, so the link may have been made up");
        remarks.unchecked(child, "RA-8.1.authentic-chain", "/parent_ref", why);
    }
}

/// A mandate with no parent and no request is a grant, or a child that hides its parent.
fn check_roots(dossier: &Dossier, remarks: &mut Remarks) {
    let roots: Vec<_> = dossier.mandates().filter(|mandate| !mandate.is_child()).collect();
    for root in roots.iter().filter(|root| !dossier.passage(root).has_request()) {
        let is_first = root.correlation() == roots[0].correlation();
        match dossier.source {
            Source::Inspection if !is_first && !dossier.passage(roots[0]).has_request() => {
                let what = format!("it comes after {}, and has no parent_ref", roots[0]);
                remarks.finding(root, PARENT, "", what);
            }
            Source::Files if roots.len() > 1 => {
                let why = "it has no parent_ref and no R0 to R3, so it may be another's child; \
                           check each granted root with its own chain";
                remarks.unchecked(root, PARENT, "", why);
            }
            _ if is_first => {
                let note = format!("{root} has no R0 to R3, so its authority is taken as granted");
                remarks.note(root, "root", note);
            }
            _ => remarks.unchecked(root, PARENT, "", "it has no parent_ref and no R0 to R3"),
        }
    }
}

/// An inspection lists one chain, from its root down.
fn check_line_of_descent(dossier: &Dossier, remarks: &mut Remarks) {
    if dossier.source != Source::Inspection {
        return;
    }
    for (above, child) in dossier.mandates().zip(dossier.mandates().skip(1)) {
        let named = dossier.named(child, "parent_ref");
        if let Some(named) = named.filter(|named| above.is_child() && named.key() != above.key()) {
            let why = format!("it names {named}, though it is listed below {above}");
            remarks.unchecked(child, PARENT, "/parent_ref", why);
        }
    }
}
