//! Running generated cases side by side, and making each that fails as small as it can be.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use serde_json::Value;
use tokio::task::JoinSet;

use super::exploration::{Exploration, FoundFault};
use super::explorer::{Explorer, GeneratedCase};
use crate::model::generator::Reached;
use crate::model::{CaseResult, Finding, Outcome};
use crate::run::judge::skip_reason;
use crate::run::runner::{Played, Retired, Runner};
use crate::util::random::Random;

/// How many finished runs keep their transcripts, to be judged again after a late call.
const REMEMBERED: usize = 512;

/// When a search ends.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub seed: u64,
    pub runs: Option<usize>,
    /// No run starts after this long.
    pub time: Option<Duration>,
    pub fail_fast: bool,
}

struct Ended {
    generated: GeneratedCase,
    result: CaseResult,
    reached: BTreeSet<Reached>,
    /// None if it was skipped.
    played: Option<Played>,
}

/// It may be dropped at any point, and `exploration` then has the runs that had ended.
pub async fn search(
    explorer: &Arc<Explorer>,
    bounds: Bounds,
    exploration: &mut Exploration,
    mut tick: impl FnMut(&Exploration),
) {
    let began = Instant::now();
    let mut numbers = 1..=bounds.runs.unwrap_or(usize::MAX);
    let mut running = JoinSet::new();
    let mut memory = Memory { explorer, exploration, recent: VecDeque::new(), retired: Vec::new() };
    // The first run goes alone, and shows how many of its kind the target can take.
    let mut width = 1;
    loop {
        let is_over = bounds.time.is_some_and(|time| began.elapsed() >= time)
            || (bounds.fail_fast && !memory.exploration.found.is_empty())
            || (memory.exploration.runs() > 0 && explorer.target.has_lost_the_target().await);
        let room = if is_over { 0 } else { width - running.len().min(width) };
        for run in numbers.by_ref().take(room) {
            let explorer = explorer.clone();
            running.spawn(async move { (run, play(&explorer, bounds.seed, run).await) });
        }
        let Some(ended) = running.join_next().await else { break };
        match ended.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic())) {
            (run, Ok(ended)) => {
                width = explorer.target.room_for(&ended.generated.case);
                memory.enter(run, ended);
            }
            (run, Err(cause)) => {
                let finding = Finding::inconclusive("generator", "a case that can be read", cause);
                memory.exploration.undecided(run, finding, None);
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

async fn play(explorer: &Arc<Explorer>, seed: u64, run: usize) -> Result<Ended, String> {
    let draft = explorer.generator.draw(&mut Random::new(seed, run));
    let generated = explorer.prepare(format!("run-{run}"), draft).await?;
    if let Some(skip) = skip_reason(&generated.case, explorer.target.hello()) {
        let result = CaseResult::skipped(&generated.case, skip);
        return Ok(Ended { generated, result, reached: BTreeSet::new(), played: None });
    }
    let played = explorer.target.play(&generated.case).await;
    let (result, transcripts) = played.record();
    let reached = explorer.generator.reached(&generated.document, &transcripts.main);
    Ok(Ended { generated, result, reached, played: Some(played) })
}

struct Recent {
    run: usize,
    generated: GeneratedCase,
    played: Played,
}

/// The runs that have ended, and that the witness still listens for.
struct Memory<'a> {
    explorer: &'a Explorer,
    exploration: &'a mut Exploration,
    recent: VecDeque<Recent>,
    retired: Vec<Retired>,
}

impl Memory<'_> {
    fn enter(&mut self, run: usize, Ended { generated, result, reached, played }: Ended) {
        self.exploration.enter(self.explorer, run, &generated, &result);
        for point in reached {
            *self.exploration.reached_by.entry(point).or_default() += 1;
        }
        self.recent.extend(played.map(|played| Recent { run, generated, played }));
        self.keep_only(REMEMBERED);
    }

    fn keep_only(&mut self, most: usize) {
        for Recent { run, generated, played } in
            self.recent.drain(..self.recent.len().saturating_sub(most))
        {
            if played.has_new_events() {
                self.exploration.enter(self.explorer, run, &generated, &played.judge());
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
pub async fn shrink(explorer: &Arc<Explorer>, reference: &Runner, exploration: &mut Exploration) {
    let each = exploration.found.values_mut().map(|found| shrink_one(explorer, reference, found));
    join_all(each).await;
}

async fn shrink_one(explorer: &Arc<Explorer>, reference: &Runner, found: &mut FoundFault) {
    let passes = async |generated: &GeneratedCase| {
        let played = reference.play(&generated.case).await;
        let outcome = played.judge().outcome;
        played.retire();
        outcome == Outcome::Passed
    };
    let name = found.fault_kind.name.clone();
    let (again, sound) = tokio::join!(
        recurs(explorer, &name, found.generated.draft.clone()),
        passes(&found.generated)
    );
    (found.recurs, found.reference_passes) = (Some(again.is_some()), Some(sound));

    let width = explorer.target.room_for(&found.generated.case).div_ceil(8).min(MOST_SIDE_BY_SIDE);
    let mut cuts = explorer.generator.smaller(&found.generated.draft);
    // It goes on from where a cut worked, and ends after a whole round in which none did.
    let (mut next, mut untried, mut tries) = (0, cuts.len(), 0);
    while untried > 0 && tries < MOST_TRIES {
        let places: Vec<_> = (next..next + width.min(untried)).map(|at| at % cuts.len()).collect();
        let results =
            join_all(places.iter().map(|at| recurs(explorer, &name, cuts[*at].clone()))).await;
        for (at, result) in places.into_iter().zip(results) {
            (next, untried, tries) = (at + 1, untried - 1, tries + 1);
            let Some((generated, finding)) = result else { continue };
            // A cut can leave an expectation without its cause, and then everyone fails it.
            let sound = passes(&generated).await;
            if sound || found.reference_passes == Some(false) {
                cuts = explorer.generator.smaller(&generated.draft);
                (next, untried) = (at, cuts.len());
                found.size = explorer.generator.size(&generated.draft);
                (found.generated, found.finding) = (generated, finding);
                (found.recurs, found.reference_passes) = (Some(true), Some(sound));
                break;
            }
        }
    }
}

async fn recurs(
    explorer: &Arc<Explorer>,
    fault_kind: &str,
    draft: Value,
) -> Option<(GeneratedCase, Finding)> {
    let generated = explorer.prepare(explorer.name_for_a_retry(), draft).await.ok()?;
    let played = explorer.target.play(&generated.case).await;
    let result = played.judge();
    played.retire();
    let (_, finding) = explorer.fault_kinds(&result).find(|(seen, _)| seen.name == fault_kind)?;
    Some((generated, finding.clone()))
}
