//! Mandates against the authority ceiling in their passage's R2.

use std::collections::HashMap;

use ra_bench_schemas::protocol::ra::ArtifactKind::R2;

use super::artifact::ArtifactFindings;
use super::bounds::Bounds;
use super::set::DocumentSet;
use super::shape::{ShapeFault, shape_faults};

/// Stating a ceiling is only recommended. Keeping within one that is stated is not.
const STATED: &str = "RA-17.14";
const KEPT: &str = "RA-7.normative-plane";

pub fn check(documents: &DocumentSet, findings: &mut ArtifactFindings) {
    let mut ceilings = HashMap::new();
    for mandate in documents.mandates().filter(|mandate| documents.passage(mandate).has_request()) {
        let all = documents.passage(mandate).all(R2);
        let so_far = all.partition_point(|one| one.created <= mandate.created);
        let Some(r2) = all.get(so_far.saturating_sub(1)) else {
            let why = "the passage's R2, which holds the authority ceiling, was not given";
            findings.unchecked(mandate, STATED, "/scope", why);
            continue;
        };
        let ceiling = ceilings.entry(r2.key()).or_insert_with(|| {
            if let Some(ShapeFault { pointer: at, message, .. }) =
                shape_faults(r2.value, "recommended_R2").next()
            {
                let why = format!("no whole ceiling to hold the mandate to: {message}");
                findings.unchecked(r2, STATED, &at, why);
            }
            Bounds::of_scope(&r2.value["authority_ceiling"])
        });
        // Of two R2s of one instant either may apply, and a later decision may know a new ceiling.
        let is_certain = (so_far < 2 || all[so_far - 2].created != r2.created)
            && documents.passage(mandate).mandates[0].key() == mandate.key();
        for gap in Bounds::of_mandate(mandate.value).gaps(ceiling, &format!("the ceiling in {r2}"))
        {
            findings.suspect(gap.is_wider && is_certain, mandate, KEPT, &gap.at, gap.what);
        }
    }
}
