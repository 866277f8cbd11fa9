//! A whole run: which trials happen, and when their results are final.

use std::collections::HashMap;
use std::sync::Arc;

use ra_bench_schemas::protocol::Limits;
use tokio::task::JoinSet;

use super::Runner;
use super::trial::{Performance, Trial, Venue};
use crate::corpus::Case;
use crate::judge::{CaseResult, Outcome, judge, skip_reason};
use crate::transcript::Line;

/// How many cases are under way at once at the shortest settle time, which bounds the memory.
const WINDOW: usize = 192;

pub struct Record {
    pub result: CaseResult,
    /// None for a case that was not started.
    pub transcripts: Option<Line>,
}

pub struct Finished {
    /// One for each case, in the order given.
    pub records: Vec<Record>,
    pub interrupted: bool,
    pub stray_attempts: usize,
}

impl Runner {
    /// Runs the cases and shuts the target down. `announce` hears each result as it comes, and
    /// again if a late call changes it.
    pub async fn run(
        self,
        cases: &[Case],
        interrupt: impl Future<Output = ()>,
        announce: impl FnMut(&CaseResult),
    ) -> Finished {
        let mut run = WholeRun {
            runner: &self,
            cases,
            entries: Vec::new(),
            shared_controls: HashMap::new(),
            announce,
        };
        let interrupted = tokio::select! {
            () = run.play() => false,
            () = interrupt => true,
        };
        self.venue.link.shut_down().await;
        Finished { records: run.into_records(), interrupted, stray_attempts: self.stray_attempts() }
    }
}

struct WholeRun<'a, Announce> {
    runner: &'a Runner,
    cases: &'a [Case],
    /// One for each case that has had its turn.
    entries: Vec<Entry>,
    shared_controls: HashMap<&'static str, Arc<Performance>>,
    announce: Announce,
}

#[derive(Default)]
struct Entry {
    /// The latest one. None for a case that is skipped.
    trial: Option<Arc<Trial>>,
    /// With the number of events that its result has seen.
    record: Option<(usize, Record)>,
}

impl<Announce: FnMut(&CaseResult)> WholeRun<'_, Announce> {
    async fn play(&mut self) {
        let (runner, venue) = (self.runner, &self.runner.venue);
        let settle_ms = runner.hello().limits.settle_ms.max(Limits::MIN_SETTLE_MS);
        let window = runner.jobs.max(WINDOW * (settle_ms / Limits::MIN_SETTLE_MS) as usize);
        let (mut running, mut caught_in_a_crash) = (JoinSet::new(), Vec::new());
        loop {
            while running.len() < window
                && let Some((index, case, trial)) = self.next_trial()
            {
                let venue = venue.clone();
                running.spawn(async move {
                    trial.play(&case, &venue).await;
                    (index, case, trial)
                });
            }
            let Some(done) = running.join_next().await else { break };
            let (index, case, trial) =
                done.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
            // Here, since on a worker it would hold up the witness while a target waits for it.
            let assessed = assess(&trial, &case, venue);
            if assessed.1.result.outcome == Outcome::Inconclusive && trial.lost_its_process() {
                caught_in_a_crash.push(index);
            } else {
                self.keep(index, assessed);
            }
        }

        caught_in_a_crash.sort_unstable();
        for index in caught_in_a_crash {
            // If the target is gone for good, the first try has the more telling cause.
            if runner.has_lost_the_target().await {
                break;
            }
            let case = self.cases[index].for_one_run();
            let trial = Arc::new(Trial::new(&case, 1, &mut HashMap::new(), venue));
            self.entries[index].trial = Some(trial.clone());
            trial.play(&case, venue).await;
            self.keep(index, assess(&trial, &case, venue));
        }
    }

    /// Of the next case that is not skipped.
    fn next_trial(&mut self) -> Option<(usize, Case, Arc<Trial>)> {
        loop {
            let index = self.entries.len();
            let case = self.cases.get(index)?.for_one_run();
            self.entries.push(Entry::default());
            let Some(skip) = skip_reason(&case, self.runner.hello()) else {
                let trial = Trial::new(&case, 0, &mut self.shared_controls, &self.runner.venue);
                return Some((index, case, self.entries[index].trial.insert(trial.into()).clone()));
            };
            let record = Record { result: CaseResult::skipped(&case, skip), transcripts: None };
            self.keep(index, (0, record));
        }
    }

    fn keep(&mut self, index: usize, (events, record): (usize, Record)) {
        let kept = &mut self.entries[index].record;
        if kept.as_ref().is_none_or(|(_, earlier)| earlier.result != record.result) {
            (self.announce)(&record.result);
        }
        *kept = Some((events, record));
    }

    /// Judges what has no result yet, and what has had news since, such as a call after the seal.
    fn into_records(mut self) -> Vec<Record> {
        while self.next_trial().is_some() {}
        for (index, case) in self.cases.iter().enumerate() {
            let Entry { trial: Some(trial), record } = &self.entries[index] else { continue };
            if record.as_ref().is_none_or(|(events, _)| *events != trial.event_count()) {
                self.keep(index, assess(trial, &case.for_one_run(), &self.runner.venue));
            }
        }
        let record = |entry: Entry| entry.record.expect("each has been judged or skipped").1;
        self.entries.into_iter().map(record).collect()
    }
}

fn assess(trial: &Trial, case: &Case, venue: &Venue) -> (usize, Record) {
    let (line, events) = trial.line(case);
    let result = judge(case, &venue.link.hello, &line.load());
    (events, Record { result, transcripts: Some(line) })
}
