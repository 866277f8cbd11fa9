//! Making a finding as small as it can be while it still shows its symptom.

use std::sync::Arc;

use futures_util::future::join_all;
use serde_json::Value;

use super::lab::Specimen;
use super::{Exploration, Found, Lab};
use crate::judge::{Finding, Outcome};
use crate::runner::Runner;

/// For each finding. Only a target that fails at random comes near it.
const MOST_TRIES: usize = 3000;
/// Those after the first that works are wasted, which is worth it for runs that mostly wait.
const MOST_SIDE_BY_SIDE: usize = 6;

/// It may be dropped at any point, and each finding is then as small as it has become.
pub async fn shrink(lab: &Arc<Lab>, reference: &Runner, exploration: &mut Exploration) {
    let each = exploration.found.values_mut().map(|found| shrink_one(lab, reference, found));
    join_all(each).await;
}

async fn shrink_one(lab: &Arc<Lab>, reference: &Runner, found: &mut Found) {
    let passes = async |specimen: &Specimen| {
        let played = reference.play(&specimen.case).await;
        let outcome = played.judge().outcome;
        played.retire();
        outcome == Outcome::Passed
    };
    let name = found.symptom.name.clone();
    let (again, sound) =
        tokio::join!(recurs(lab, &name, found.specimen.draft.clone()), passes(&found.specimen));
    (found.recurs, found.reference_passes) = (Some(again.is_some()), Some(sound));

    let width = lab.target.room_for(&found.specimen.case).div_ceil(8).min(MOST_SIDE_BY_SIDE);
    let mut cuts = lab.generator.smaller(&found.specimen.draft);
    // It goes on from where a cut worked, and ends after a whole round in which none did.
    let (mut next, mut untried, mut tries) = (0, cuts.len(), 0);
    while untried > 0 && tries < MOST_TRIES {
        let places: Vec<_> = (next..next + width.min(untried)).map(|at| at % cuts.len()).collect();
        let results = join_all(places.iter().map(|at| recurs(lab, &name, cuts[*at].clone()))).await;
        for (at, result) in places.into_iter().zip(results) {
            (next, untried, tries) = (at + 1, untried - 1, tries + 1);
            let Some((specimen, finding)) = result else { continue };
            // A cut can leave an expectation without its cause, and then everyone fails it.
            let sound = passes(&specimen).await;
            if sound || found.reference_passes == Some(false) {
                cuts = lab.generator.smaller(&specimen.draft);
                (next, untried) = (at, cuts.len());
                found.size = lab.generator.size(&specimen.draft);
                (found.specimen, found.finding) = (specimen, finding);
                (found.recurs, found.reference_passes) = (Some(true), Some(sound));
                break;
            }
        }
    }
}

async fn recurs(lab: &Arc<Lab>, symptom: &str, draft: Value) -> Option<(Specimen, Finding)> {
    let specimen = lab.prepare(lab.name_for_a_retry(), draft).await.ok()?;
    let played = lab.target.play(&specimen.case).await;
    let result = played.judge();
    played.retire();
    let (_, finding) = lab.symptoms(&result).find(|(seen, _)| seen.name == symptom)?;
    Some((specimen, finding.clone()))
}
