//! A target and a witness that are ready for cases, and how many they take at once.

use std::io;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use ra_bench_schemas::protocol::Hello;
use tokio::sync::Semaphore;

use super::Link;
use super::trial::Venue;
use crate::corpus::Case;
use crate::secrets::Secrets;
use crate::transcript::Run;
use crate::witness::{Witness, WitnessOptions};

/// Runs mostly wait for the target, so this need not follow the number of cores.
const DEFAULT_JOBS: usize = 16;

#[derive(Clone, Default)]
pub struct Options {
    pub seed: u64,
    pub jobs: Option<NonZeroUsize>,
    pub witness: WitnessOptions,
    pub secrets: Arc<Secrets>,
}

pub struct Runner {
    pub(super) venue: Arc<Venue>,
    pub(super) jobs: usize,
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
            closings: Semaphore::new(jobs),
            has_had_a_session: false.into(),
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

    /// Returns once every call that the target has sent is recorded. It ends a run.
    pub async fn catch_up(&self) {
        if self.venue.has_had_a_session.load(Ordering::Relaxed) {
            self.venue.witness.catch_up().await;
        }
    }

    pub fn stray_attempts(&self) -> usize {
        self.venue.witness.stray_attempts()
    }
}
