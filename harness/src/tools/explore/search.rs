//! Running generated cases side by side, and making each that fails as small as it can be.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::Value;
use tokio::task::JoinSet;

use super::exploration::{Exploration, Found};
use super::explorer::{Lab, Specimen};
use crate::model::generator::Landmark;
use crate::model::{CaseResult, Finding, Outcome};
use crate::run::judge::skip_reason;
use crate::run::runner::{Played, Retired, Runner};
use crate::util::random::Dice;

/// How many finished runs keep their transcripts, to be judged again after a late call.
const REMEMBERED: usize = 512;

#[derive(Clone, Copy)]
pub struct Bounds {
    pub seed: u64,
    pub runs: Option<usize>,
    /// No run starts after this long.
    pub time: Option<Duration>,
    pub fail_fast: bool,
}

struct Ended {
    specimen: Specimen,
    result: CaseResult,
    reached: BTreeSet<Landmark>,
    /// None if it was skipped.
    played: Option<Played>,
}

/// It may be dropped at any point, and `exploration` then has the runs that had ended.
pub async fn search(
    lab: &Arc<Lab>,
    bounds: Bounds,
    exploration: &mut Exploration,
    mut tick: impl FnMut(&Exploration),
) {
    let began = Instant::now();
    let mut numbers = 1..=bounds.runs.unwrap_or(usize::MAX);
    let mut running = JoinSet::new();
    let mut memory = Memory { lab, exploration, recent: VecDeque::new(), retired: Vec::new() };
    // The first run goes alone, and shows how many of its kind the target can take.
    let mut width = 1;
    loop {
        let is_over = bounds.time.is_some_and(|time| began.elapsed() >= time)
            || (bounds.fail_fast && !memory.exploration.found.is_empty())
            || (memory.exploration.runs() > 0 && lab.target.has_lost_the_target().await);
        let room = if is_over { 0 } else { width - running.len().min(width) };
        for run in numbers.by_ref().take(room) {
            let lab = lab.clone();
            running.spawn(async move { (run, play(&lab, bounds.seed, run).await) });
        }
        let Some(ended) = running.join_next().await else { break };
        match ended.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic())) {
            (run, Ok(ended)) => {
                width = lab.target.room_for(&ended.specimen.case);
                memory.enter(run, ended);
            }
            (run, Err(cause)) => {
                let finding = Finding::inconclusive("generator", "a case that can be read", cause);
                memory.exploration.doubt(run, finding, None);
            }
        }
        tick(memory.exploration);
    }
    drop(memory);
    if bounds.fail_fast {
        // Which later runs were under way is a matter of timing.
        let first = exploration.found.values().map(|found| found.run).min();
        exploration.found.retain(|_, found| Some(found.run) == first);
    }
}

async fn play(lab: &Arc<Lab>, seed: u64, run: usize) -> Result<Ended, String> {
    let draft = lab.generator.draw(&mut Dice::new(seed, run));
    let specimen = lab.prepare(format!("run-{run}"), draft).await?;
    if let Some(skip) = skip_reason(&specimen.case, lab.target.hello()) {
        let result = CaseResult::skipped(&specimen.case, skip);
        return Ok(Ended { specimen, result, reached: BTreeSet::new(), played: None });
    }
    let played = lab.target.play(&specimen.case).await;
    let (result, transcripts) = played.record();
    let reached = lab.generator.reached(&specimen.document, &transcripts.main);
    Ok(Ended { specimen, result, reached, played: Some(played) })
}

/// The runs that have ended, and that the witness still listens for.
struct Memory<'a> {
    lab: &'a Lab,
    exploration: &'a mut Exploration,
    recent: VecDeque<(usize, Specimen, Played)>,
    retired: Vec<Retired>,
}

impl Memory<'_> {
    fn enter(&mut self, run: usize, Ended { specimen, result, reached, played }: Ended) {
        self.exploration.enter(self.lab, run, &specimen, &result);
        for landmark in reached {
            *self.exploration.landmarks.entry(landmark).or_default() += 1;
        }
        self.recent.extend(played.map(|played| (run, specimen, played)));
        self.keep_only(REMEMBERED);
    }

    fn keep_only(&mut self, most: usize) {
        for (run, specimen, played) in self.recent.drain(..self.recent.len().saturating_sub(most)) {
            if played.has_news() {
                self.exploration.enter(self.lab, run, &specimen, &played.judge());
            }
            self.retired.extend(played.retire());
        }
    }
}

impl Drop for Memory<'_> {
    fn drop(&mut self) {
        self.keep_only(0);
        self.exploration.called_too_late =
            self.retired.iter().filter(|run| run.was_called()).count();
    }
}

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
