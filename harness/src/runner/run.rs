//! A whole run: which trials happen, and when their results are final.

use std::collections::HashMap;
use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;

use ra_bench_schemas::protocol::Hello;
use tokio::sync::Semaphore;
use tokio::task::JoinSet;

use super::Link;
use super::trial::{Performance, Trial, Venue};
use crate::corpus::Case;
use crate::judge::{CaseResult, Outcome, judge, skip_reason};
use crate::secrets::Secrets;
use crate::suites::Control;
use crate::transcript::{Event, Happening, Line, Run, Transcripts};
use crate::witness::{Stage, Witness, WitnessOptions};

/// Runs mostly wait for the target, so this need not follow the number of cores.
const DEFAULT_JOBS: usize = 16;

#[derive(Clone, Default)]
pub struct Options {
    pub seed: u64,
    pub jobs: Option<NonZeroUsize>,
    pub witness: WitnessOptions,
    pub secrets: Arc<Secrets>,
}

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

pub struct Runner {
    pub(super) venue: Arc<Venue>,
    jobs: usize,
}

/// A case that was run by itself. The witness goes on listening for it.
pub struct Played {
    trial: Arc<Trial>,
    venue: Arc<Venue>,
    events: usize,
}

impl Played {
    pub fn judge(&self) -> CaseResult {
        assess(&self.trial, &self.venue).1.result
    }

    /// Whether anything has happened since it ended.
    pub fn has_news(&self) -> bool {
        self.trial.event_count() != self.events
    }

    pub fn record(&self) -> (CaseResult, Transcripts) {
        let transcripts = self.trial.line().0.load();
        (judge(&self.trial.case, &self.venue.link.hello, &transcripts), transcripts)
    }

    /// Lets the transcripts go, which the witness would keep. None if it never had a session.
    pub fn retire(self) -> Option<Retired> {
        self.trial.case.scenario.opening(Run::Main)?;
        Some(Retired(self.trial.stages().inspect(|stage| stage.forget()).collect()))
    }
}

/// A case that can no longer be judged.
pub struct Retired(Vec<Arc<Stage>>);

impl Retired {
    /// Whether a provider has been called for it since.
    pub fn was_called(&self) -> bool {
        let is_an_attempt = |event: &Event| matches!(event.what, Happening::Attempt(_));
        self.0.iter().any(|stage| stage.transcript().events.iter().any(is_an_attempt))
    }
}

/// A case's latest trial, and how many of its events the result has seen.
struct Entry {
    trial: Arc<Trial>,
    judged: Option<(usize, Record)>,
}

impl Runner {
    /// Starts the witness.
    pub async fn new(link: Arc<Link>, options: &Options) -> io::Result<Self> {
        let limits = &link.hello.limits;
        let per_process = link.instance().await.is_ok_and(|target| target.is_process_per_call());
        let jobs = match options.jobs {
            // Queueing behind other cases would only eat into real lifetimes.
            _ if !limits.concurrent => 1,
            Some(jobs) => jobs.get().min(Semaphore::MAX_PERMITS),
            None if per_process => std::thread::available_parallelism().map_or(1, Into::into),
            None => DEFAULT_JOBS,
        };
        let venue = Venue {
            witness: Arc::new(Witness::start(&options.witness)?),
            seed: options.seed,
            secrets: options.secrets.clone(),
            spool: Arc::default(),
            jobs: Arc::new(Semaphore::new(jobs)),
            sessions: Semaphore::new((limits.sessions.get() as usize).min(Semaphore::MAX_PERMITS)),
            link,
        };
        Ok(Self { venue: Arc::new(venue), jobs })
    }

    pub fn hello(&self) -> &Hello {
        &self.venue.link.hello
    }

    /// How many cases like this one it takes to keep the target busy.
    pub fn room_for(&self, case: &Case) -> usize {
        let sessions = self.hello().limits.sessions.get() as usize;
        match case.scenario.opening(Run::Main) {
            // Most of a session is waiting, which holds no job.
            Some(_) => sessions.min(self.jobs.saturating_mul(4).max(DEFAULT_JOBS)),
            None => self.jobs,
        }
    }

    /// Whether the target has stopped answering, or could not be started again.
    pub async fn has_lost_the_target(&self) -> bool {
        self.venue.link.instance().await.is_err()
    }

    pub fn stray_attempts(&self) -> usize {
        self.venue.witness.stray_attempts()
    }

    /// Runs the cases and shuts the target down. `announce` hears each result as it comes, and
    /// again if a late call changes it.
    pub async fn run(
        self,
        cases: &[Case],
        interrupt: impl Future<Output = ()>,
        mut announce: impl FnMut(&CaseResult),
    ) -> Finished {
        let hello = &self.venue.link.hello;
        let mut shared_controls = HashMap::new();
        let mut entries = Vec::new();
        let mut skipped = Vec::new();
        for case in cases {
            let skip = skip_reason(case, hello).map(|skip| CaseResult::skipped(case, skip));
            match &skip {
                Some(result) => announce(result),
                None => entries.push(self.entry(case, 0, &mut shared_controls)),
            }
            skipped.push(skip);
        }

        let interrupted = tokio::select! {
            () = self.play_all(&mut entries, &mut announce) => false,
            () = interrupt => true,
        };
        self.venue.link.shut_down().await;

        let mut played = entries.into_iter().map(|entry| self.final_record(entry, &mut announce));
        let records = skipped.into_iter().filter_map(|skip| match skip {
            Some(result) => Some(Record { result, transcripts: None }),
            None => played.next(),
        });
        Finished {
            records: records.collect(),
            interrupted,
            stray_attempts: self.venue.witness.stray_attempts(),
        }
    }

    /// Runs one case within the target's limits, beside any others, and leaves the target running.
    pub async fn play(&self, case: &Case) -> Played {
        let trial = self.entry(case, 0, &mut HashMap::new()).trial;
        trial.play(&self.venue).await;
        Played { events: trial.event_count(), trial, venue: self.venue.clone() }
    }

    fn entry(
        &self,
        case: &Case,
        retries: u32,
        shared: &mut HashMap<&str, Arc<Performance>>,
    ) -> Entry {
        let new = |run| Performance::new(run, retries, &self.venue);
        let control = match case.scenario.control() {
            Control::None => None,
            Control::Own => Some(new(Run::Control)),
            Control::Shared(name) => {
                Some(shared.entry(name).or_insert_with(|| new(Run::Control)).clone())
            }
        };
        let trial = Trial { case: case.clone(), main: new(Run::Main), control };
        Entry { trial: Arc::new(trial), judged: None }
    }

    async fn play_all(&self, entries: &mut [Entry], announce: &mut impl FnMut(&CaseResult)) {
        let mut running = JoinSet::new();
        for (index, entry) in entries.iter().enumerate() {
            let (trial, venue) = (entry.trial.clone(), self.venue.clone());
            running.spawn(async move {
                trial.play(&venue).await;
                index
            });
        }
        let mut caught_in_a_crash = Vec::new();
        while let Some(done) = running.join_next().await {
            let index = done.unwrap_or_else(|error| std::panic::resume_unwind(error.into_panic()));
            let entry = &mut entries[index];
            // Here, since on a worker it would hold up the witness while a target waits for it.
            let (_, record) = entry.judged.insert(assess(&entry.trial, &self.venue));
            if record.result.outcome == Outcome::Inconclusive && entry.trial.lost_its_process() {
                caught_in_a_crash.push(index);
                entry.judged = None;
            } else {
                announce(&record.result);
            }
        }
        caught_in_a_crash.sort_unstable();
        for index in caught_in_a_crash {
            let entry = &mut entries[index];
            // If the target is gone for good, the first try has the more telling cause.
            if self.venue.link.instance().await.is_ok() {
                *entry = self.entry(&entry.trial.case, 1, &mut HashMap::new());
                entry.trial.play(&self.venue).await;
            }
            announce(&entry.judged.insert(assess(&entry.trial, &self.venue)).1.result);
        }
    }

    /// Judges again if anything has happened since, such as a call after the seal.
    fn final_record(&self, entry: Entry, announce: &mut impl FnMut(&CaseResult)) -> Record {
        match entry.judged {
            Some((events, record)) if events == entry.trial.event_count() => record,
            earlier => {
                let (_, record) = assess(&entry.trial, &self.venue);
                if earlier.is_none_or(|(_, earlier)| earlier.result != record.result) {
                    announce(&record.result);
                }
                record
            }
        }
    }
}

fn assess(trial: &Trial, venue: &Venue) -> (usize, Record) {
    let (line, events) = trial.line();
    let result = judge(&trial.case, &venue.link.hello, &line.load());
    (events, Record { result, transcripts: Some(line) })
}
