//! Requests outside any case, for `ra-bench doctor`.

use std::sync::Arc;

use serde_json::Value;

use super::link::Sending;
use super::{Runner, SentAt, Session, Stopped};
use crate::suites::Opening;
use crate::target::CallError;
use crate::transcript::Happening;
use crate::witness::random_token;

impl Runner {
    /// Does `work` in a session of its own, which is closed whatever comes of it. The error is the
    /// first trouble. The caller keeps within the target's limit on sessions.
    pub async fn visit<T>(
        &self,
        suite: &str,
        opening: Opening,
        work: impl AsyncFnOnce(&Session) -> Result<T, Stopped>,
    ) -> Result<T, String> {
        let venue = &self.venue;
        let stage = venue.stage(0);
        let session = Session {
            link: venue.link.clone(),
            target: venue.link.instance().await.map_err(|error| error.to_string())?,
            stage: stage.clone(),
            id: Some(random_token()),
            salt: random_token(),
            job: Arc::default(),
            has_sent_a_step: Arc::default(),
        };
        let witness = venue.witness.admit(stage.clone(), &session.tag());
        let done = async {
            session.open(suite, opening, witness).await?;
            let done = work(&session).await;
            session.close().await.and(done)
        };
        done.await.map_err(|Stopped| {
            let trouble =
                stage.transcript().events.into_iter().find_map(|event| match event.what {
                    Happening::Trouble { cause, .. } => Some(cause),
                    _ => None,
                });
            trouble.unwrap_or_default()
        })
    }

    /// Sends any request, in `session` if there is one, and records nothing. The outer error means
    /// that the target broke or fell silent over it.
    pub async fn ask(
        &self,
        session: Option<&Session>,
        method: &str,
        mut params: Value,
    ) -> Result<Result<Value, CallError>, CallError> {
        let link = &self.venue.link;
        let (answer, target) = match session {
            Some(session) => {
                session.address(&mut params);
                (
                    session.final_reply(method, params, &SentAt::default()).await,
                    session.target.clone(),
                )
            }
            None => {
                let target = link.instance().await?;
                let (retract, sent) = (Arc::new(|_: &_| {}), &SentAt::default());
                let sending = Sending { retract, is_urgent: false, sent };
                (link.send(&*target, method, params, sending).await, target)
            }
        };
        match answer {
            Err(error) if error.timed_out || target.breakdown().is_some() => Err(error),
            answer => Ok(answer),
        }
    }
}
