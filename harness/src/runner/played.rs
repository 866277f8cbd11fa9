//! Cases that are run one at a time, as the library and `explore` ask for them.

use std::collections::HashMap;
use std::sync::Arc;

use super::Runner;
use super::trial::{Trial, Venue};
use crate::corpus::Case;
use crate::judge::{CaseResult, judge};
use crate::transcript::{Event, Happening, Run, Transcripts};
use crate::witness::Stage;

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
