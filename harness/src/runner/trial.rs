//! One try at a case: its main run and its control, from opening to seal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use tokio::sync::{OnceCell, Semaphore};

use super::session::salt;
use super::{Link, Session};
use crate::corpus::Case;
use crate::secrets::Secrets;
use crate::transcript::{Happening, Run, Transcripts};
use crate::witness::{Stage, Witness, random_token};

/// What all trials share.
pub struct Venue {
    pub link: Arc<Link>,
    pub witness: Arc<Witness>,
    pub seed: u64,
    pub secrets: Arc<Secrets>,
    /// Bounds the runs that are sending steps. One that waits or settles holds no job.
    pub jobs: Arc<Semaphore>,
    pub sessions: Semaphore,
}

pub struct Trial {
    pub case: Case,
    pub main: Arc<Performance>,
    pub control: Option<Arc<Performance>>,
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
    pub async fn play(&self, venue: &Venue) {
        let control = async {
            if let Some(control) = &self.control {
                control.play_once(&self.case, venue).await;
            }
        };
        tokio::join!(self.main.play_once(&self.case, venue), control);
    }

    fn performances(&self) -> impl Iterator<Item = &Arc<Performance>> {
        [&self.main].into_iter().chain(&self.control)
    }

    pub fn transcripts(&self) -> Transcripts {
        let control = self.control.as_ref().map(|control| control.stage.transcript());
        Transcripts { main: self.main.stage.transcript(), control }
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
    pub fn new(run: Run, retries: u32, venue: &Venue) -> Arc<Self> {
        let stage =
            Arc::new(Stage::new(venue.link.hello.limits.clock, retries, venue.secrets.clone()));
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
        let opening = case.scenario.opening(self.run);
        let _session_slot = match opening {
            Some(_) => venue.sessions.acquire().await.ok(),
            None => None,
        };
        let job = venue.jobs.clone().acquire_owned().await.ok();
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
                    session.settle().await;
                    session.close().await.and(played).is_ok()
                }
            }
        };
        self.lost_its_process.store(!finished && target.is_broken(), Ordering::Relaxed);
        self.stage.record(Happening::Sealed);
    }
}
