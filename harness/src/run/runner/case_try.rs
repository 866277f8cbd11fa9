//! One try at a case: its main run and its control, from opening to seal.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use futures_util::future::join_all;
use tokio::sync::{OnceCell, Semaphore};

use super::connection::Link;
use super::session::{TargetSession, salt};
use super::setup::Runner;
use crate::model::{
    Case, CaseResult, Control, Event, Happening, Opening, Run, Session, Stopped, Transcripts,
};
use crate::run::judge::judge;
use crate::run::recording::{Line, Spool};
use crate::run::witness::{Stage, Witness};
use crate::util::random::random_token;
use crate::util::secrets::Secrets;

/// What all trials share.
pub struct Venue {
    pub link: Arc<Link>,
    pub witness: Arc<Witness>,
    pub seed: u64,
    pub secrets: Arc<Secrets>,
    pub spool: Arc<Spool>,
    /// Bounds the runs that are sending steps. One that waits or settles holds no job.
    pub jobs: Arc<Semaphore>,
    pub sessions: Semaphore,
    /// As many as there are jobs, which bounds the replies that are on their way.
    pub closings: Semaphore,
    /// If not, no target has been told where the witness is.
    pub has_had_a_session: AtomicBool,
}

impl Venue {
    pub fn stage(&self, retries: u32) -> Arc<Stage> {
        let clock = self.link.hello.limits.clock;
        Arc::new(Stage::new(clock, retries, self.secrets.clone(), self.spool.clone()))
    }
}

pub struct Trial {
    main: Arc<Performance>,
    control: Option<Arc<Performance>>,
}

/// By the name that their cases give them.
pub type SharedControls = HashMap<&'static str, Arc<Performance>>;

/// One run of a scenario. Several trials may share it, and it is played once.
pub struct Performance {
    run: Run,
    retries: u32,
    stage: Arc<Stage>,
    played: OnceCell<Loss>,
}

/// How far a run had got when the adapter's process ended, which may have been another's doing.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Loss {
    None,
    AfterItsSteps,
    DuringItsSteps,
}

impl Trial {
    pub fn new(case: &Case, retries: u32, shared: &mut SharedControls, venue: &Venue) -> Self {
        let new = |run| Performance::new(run, retries, venue);
        let control = match case.scenario.control() {
            Control::None => None,
            Control::Own => Some(new(Run::Control)),
            Control::Shared(name) => {
                Some(shared.entry(name).or_insert_with(|| new(Run::Control)).clone())
            }
        };
        Self { main: new(Run::Main), control }
    }

    pub async fn play(&self, case: &Case, venue: &Venue) {
        self.play_within(&venue.jobs, case, venue).await;
    }

    /// The control waits for the main run's steps, so that a crash shows whose it is.
    pub async fn play_in_turn(&self, case: &Case, venue: &Venue) {
        self.play_within(&Arc::new(Semaphore::new(1)), case, venue).await;
    }

    async fn play_within(&self, jobs: &Arc<Semaphore>, case: &Case, venue: &Venue) {
        let plays =
            self.performances().map(|own| own.played.get_or_init(|| own.play(jobs, case, venue)));
        join_all(plays).await;
    }

    fn performances(&self) -> impl Iterator<Item = &Arc<Performance>> {
        [&self.main].into_iter().chain(&self.control)
    }

    /// With the number of its events.
    pub fn line(&self, case: &Case) -> (Line, usize) {
        let (main, events) = self.main.stage.text();
        let (control, more) = self.control.as_ref().map(|control| control.stage.text()).unzip();
        (Line::join(&case.id, &main, control.as_ref()), events + more.unwrap_or(0))
    }

    pub fn stages(&self) -> impl Iterator<Item = Arc<Stage>> {
        self.performances().map(|performance| performance.stage.clone())
    }

    pub fn event_count(&self) -> usize {
        self.performances().map(|performance| performance.stage.event_count()).sum()
    }

    pub fn loss(&self) -> Loss {
        self.performances().filter_map(|own| own.played.get().copied()).max().unwrap_or(Loss::None)
    }
}

impl Performance {
    fn new(run: Run, retries: u32, venue: &Venue) -> Arc<Self> {
        Arc::new(Self { run, retries, stage: venue.stage(retries), played: OnceCell::new() })
    }

    async fn play(&self, jobs: &Arc<Semaphore>, case: &Case, venue: &Venue) -> Loss {
        // The job comes first, or every run that waits would hold a copy of its world.
        let job = jobs.clone().acquire_owned().await.ok();
        let opening = case.scenario.opening(self.run);
        let _session_slot = match opening {
            Some(_) => venue.sessions.acquire().await.ok(),
            None => None,
        };
        let target = match venue.link.instance().await {
            Ok(target) => target,
            Err(error) => {
                self.stage.record(Happening::Trouble { step: None, cause: error.to_string() });
                return Loss::None;
            }
        };
        let session = TargetSession {
            link: venue.link.clone(),
            target: target.clone(),
            stage: self.stage.clone(),
            // Random, so that two runs against one server never meet.
            id: opening.is_some().then(random_token),
            salt: salt(venue.seed, case, self.run, self.retries),
            job: Arc::new(job.into()),
            has_sent_a_step: Arc::default(),
        };
        // A stop is in the transcript already. What the target does next still has to be seen.
        let (played, closed) = match opening {
            None => (case.scenario.play(self.run, &session).await, Ok(())),
            Some(opening) => self.play_in_a_session(&session, opening, case, venue).await,
        };
        self.stage.record(Happening::Sealed);
        match (played, closed, target.breakdown()) {
            (Err(Stopped), _, Some(_)) => Loss::DuringItsSteps,
            (_, Err(Stopped), Some(_)) => Loss::AfterItsSteps,
            _ => Loss::None,
        }
    }

    /// How the steps went, and how the closing.
    async fn play_in_a_session(
        &self,
        session: &TargetSession,
        opening: Opening,
        case: &Case,
        venue: &Venue,
    ) -> (Result<(), Stopped>, Result<(), Stopped>) {
        venue.has_had_a_session.store(true, Ordering::Relaxed);
        let witness = venue.witness.admit(self.stage.clone(), &session.tag());
        if let stopped @ Err(_) = session.open(case.suite, opening, witness).await {
            return (stopped, Ok(()));
        }
        let played = case.scenario.play(self.run, session).await;
        self.stage.release();
        session.yield_job();
        if played.is_ok() || session.has_sent_a_step.load(Ordering::Relaxed) {
            session.settle(if self.run == Run::Main { case.watch } else { Duration::ZERO }).await;
        }
        let _closing = venue.closings.acquire().await;
        (played, session.close().await)
    }
}

impl Runner {
    /// Runs one case within the target's limits, beside any others, and leaves the target running.
    pub async fn play(&self, case: &Case) -> Played {
        let trial = Trial::new(case, 0, &mut HashMap::new(), &self.venue);
        trial.play(case, &self.venue).await;
        Played { case: case.clone(), events: trial.event_count(), trial, venue: self.venue.clone() }
    }
}

/// A case that was run by itself. The witness goes on listening for it.
pub struct Played {
    case: Case,
    trial: Trial,
    venue: Arc<Venue>,
    events: usize,
}

impl Played {
    pub fn judge(&self) -> CaseResult {
        self.record().0
    }

    /// Whether anything has happened since it ended.
    pub fn has_news(&self) -> bool {
        self.trial.event_count() != self.events
    }

    pub fn record(&self) -> (CaseResult, Transcripts) {
        let transcripts = self.trial.line(&self.case).0.load();
        (judge(&self.case, &self.venue.link.hello, &transcripts), transcripts)
    }

    /// Lets the transcripts go, which the witness would keep. None if it never had a session.
    pub fn retire(self) -> Option<Retired> {
        self.case.scenario.opening(Run::Main)?;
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
