//! One try at a case: its main run and its control, from opening to seal.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{OnceCell, Semaphore};

use super::session::salt;
use super::{Link, Session};
use crate::corpus::Case;
use crate::secrets::Secrets;
use crate::suites::Control;
use crate::transcript::{Happening, Line, Run, Spool};
use crate::witness::{Stage, Witness, random_token};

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

/// One run of a scenario. Several trials may share it, and it is played once.
pub struct Performance {
    run: Run,
    retries: u32,
    stage: Arc<Stage>,
    played: OnceCell<()>,
    lost_its_process: AtomicBool,
}

impl Trial {
    /// `shared` holds the controls that other trials may have too, by name.
    pub fn new(
        case: &Case,
        retries: u32,
        shared: &mut HashMap<&str, Arc<Performance>>,
        venue: &Venue,
    ) -> Self {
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
        let control = async {
            if let Some(control) = &self.control {
                control.play_once(case, venue).await;
            }
        };
        tokio::join!(self.main.play_once(case, venue), control);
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

    /// Whether the adapter's process ended under it, which may have been another case's doing.
    pub fn lost_its_process(&self) -> bool {
        self.performances().any(|performance| performance.lost_its_process.load(Ordering::Relaxed))
    }
}

impl Performance {
    fn new(run: Run, retries: u32, venue: &Venue) -> Arc<Self> {
        let stage = venue.stage(retries);
        Arc::new(Self {
            run,
            retries,
            stage,
            played: OnceCell::new(),
            lost_its_process: false.into(),
        })
    }

    async fn play_once(&self, case: &Case, venue: &Venue) {
        self.played.get_or_init(|| self.play(case, venue)).await;
    }

    async fn play(&self, case: &Case, venue: &Venue) {
        // The job comes first, or every run that waits would hold a copy of its world.
        let job = venue.jobs.clone().acquire_owned().await.ok();
        let opening = case.scenario.opening(self.run);
        let _session_slot = match opening {
            Some(_) => venue.sessions.acquire().await.ok(),
            None => None,
        };
        let target = match venue.link.instance().await {
            Ok(target) => target,
            Err(error) => {
                return self
                    .stage
                    .record(Happening::Trouble { step: None, cause: error.to_string() });
            }
        };
        let session = Session {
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
        let finished = match opening {
            None => case.scenario.play(self.run, &session).await.is_ok(),
            Some(opening) => {
                let witness = venue.witness.admit(self.stage.clone(), &session.tag());
                session.open(case.suite, opening, witness).await.is_ok() && {
                    let played = case.scenario.play(self.run, &session).await;
                    self.stage.release();
                    session.yield_job();
                    if played.is_ok() || session.has_sent_a_step.load(Ordering::Relaxed) {
                        session.settle().await;
                    }
                    session.close().await.and(played).is_ok()
                }
            }
        };
        self.lost_its_process.store(!finished && target.is_broken(), Ordering::Relaxed);
        self.stage.record(Happening::Sealed);
    }
}
