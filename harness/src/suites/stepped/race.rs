//! Sending a step while an earlier one is unanswered, and knowing when to go on without its reply.

use std::collections::HashMap;
use std::task::Poll;
use std::time::Duration;

use ra_bench_schemas::protocol::Reply;
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::model::{Instruction, SentAt, Session, Stopped};

/// When to go on to the next step although the reply has not come.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Until {
    /// Once a provider or a source holds a call.
    Held,
    /// That, or once the target has been silent for a while: the target may be waiting for another request.
    Quiet,
    /// At once, so that the next request is sent at the same moment.
    Sent,
}

/// How long a request may stay unanswered, beyond twice what this target takes for one, before it
/// is taken to be waiting for the held call. Only a target that does wait pays for it.
const PATIENCE: Duration = Duration::from_secs(3);
/// The share of `--timeout` after which a call is released, so that its request can be answered.
const LONGEST_HOLD: f32 = 0.8;
const TICK: Duration = Duration::from_millis(25);

/// The requests that are still unanswered while later steps go on.
#[derive(Default)]
pub struct Race<Details> {
    /// Each gives its step's number and the reply.
    unanswered: JoinSet<Result<(usize, Reply<Details>), Stopped>>,
    /// Those of them that have been answered since.
    answered: Vec<(usize, Reply<Details>)>,
    /// The longest that the target has taken to answer, or to reach the provider that holds it.
    slowest: Duration,
    /// When the request behind the held call was sent.
    held_request: Option<Instant>,
}

impl<Details: DeserializeOwned + Clone + Send + 'static> Race<Details> {
    pub async fn send(
        &mut self,
        session: &dyn Session,
        step: usize,
        call: &(impl Serialize + Sync),
    ) -> Result<Reply<Details>, Stopped> {
        let sent = SentAt::default();
        let reply = session.call_variant(step, call, &sent).await?;
        self.slowest = self.slowest.max(sent.elapsed());
        Ok(reply)
    }

    /// The reply, if it comes before it is time to go on.
    pub async fn send_until(
        &mut self,
        session: &dyn Session,
        step: usize,
        call: impl Serialize + Send + Sync + 'static,
        until: Until,
    ) -> Result<Option<Reply<Details>>, Stopped> {
        let (mut holds, sent) = (session.watch_holds(), SentAt::default());
        let (own, (done, answered)) =
            ((session.share(), sent.clone()), tokio::sync::oneshot::channel());
        let mut exchange = Box::pin(async move {
            let reply: Reply<Details> = own.0.call_variant(step, &call, &own.1).await?;
            let _ = done.send(reply.clone());
            Ok((step, reply))
        });
        // Begun here, so that the transcript has the requests in the order of their steps.
        match futures_util::poll!(&mut exchange) {
            Poll::Ready(finished) => self.unanswered.spawn(std::future::ready(finished)),
            Poll::Pending => self.unanswered.spawn(exchange),
        };
        if until == Until::Sent {
            return Ok(None);
        }
        let reply = tokio::select! {
            reply = answered => Some(reply.map_err(|_| Stopped)?),
            _ = holds.changed() => None,
            () = self.patience(session, &sent), if until == Until::Quiet => None,
        };
        if until == Until::Held {
            self.slowest = self.slowest.max(sent.elapsed());
            self.held_request = self.held_request.or(sent.get().filter(|_| reply.is_none()));
        }
        let came_first = session.observe(reply.is_some());
        Ok(reply.filter(|_| came_first))
    }

    /// Counts only from when the target has the request: a rate limit or `busy` may put that off.
    async fn patience(&self, session: &dyn Session, sent: &SentAt) {
        let enough = PATIENCE.max(session.settle_time()) + 2 * self.slowest;
        let latest = self.held_request.map(|sent| sent + session.timeout().mul_f32(LONGEST_HOLD));
        while sent.elapsed() < enough && latest.is_none_or(|latest| Instant::now() < latest) {
            sleep(TICK).await;
        }
    }

    /// For a target that confirms an execution first, and calls its provider afterwards.
    pub async fn wait_for_a_held_call(&self, session: &dyn Session) {
        if !session.is_a_replay() {
            let mut holds = session.watch_holds();
            let _ = timeout(session.settle_time(), holds.wait_for(Option::is_some)).await;
        }
    }

    pub fn is_on(&self) -> bool {
        !self.unanswered.is_empty() || !self.answered.is_empty()
    }

    /// Lets the held provider calls go, and waits until something is held again or all is answered.
    pub async fn release_until_held(&mut self, session: &dyn Session) -> Result<(), Stopped> {
        session.instruct(Instruction::ReleaseProviders);
        let mut holds = session.watch_holds();
        loop {
            tokio::select! {
                _ = holds.wait_for(Option::is_some) => return Ok(()),
                next = self.unanswered.join_next() => match next {
                    Some(finished) => self.answered.push(finished.map_err(|_| Stopped)??),
                    None => return Ok(()),
                },
            }
        }
    }

    /// Lets the held calls go, and gives the replies to all that was sent with `until`, by step.
    pub async fn release(
        &mut self,
        session: &dyn Session,
    ) -> Result<HashMap<usize, Reply<Details>>, Stopped> {
        session.instruct(Instruction::Release);
        self.held_request = None;
        let rest = std::mem::take(&mut self.unanswered).join_all().await;
        self.answered.drain(..).map(Ok).chain(rest).collect()
    }
}
