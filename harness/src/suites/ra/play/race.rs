//! Sending a step while a provider holds a call, and knowing when to go on without its reply.

use std::time::Duration;

use ra_bench_schemas::protocol::Reply;
use ra_bench_schemas::protocol::ra::{Call, Details};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::model::{Instruction, SentAt, Session, Stopped};
use crate::suites::ra::case::Until;

/// How long a request may stay unanswered, beyond twice what this target takes for one, before it
/// is taken to be waiting for the held call. Only a target that does wait pays for it.
const PATIENCE: Duration = Duration::from_secs(3);
/// The share of `--timeout` after which a call is released, so that its request can be answered.
const LONGEST_HOLD: f32 = 0.8;
const TICK: Duration = Duration::from_millis(25);

/// The requests that are still unanswered while later steps go on.
#[derive(Default)]
pub struct Race {
    unanswered: JoinSet<Result<(), Stopped>>,
    /// The longest that the target has taken to answer, or to reach the provider that holds it.
    slowest: Duration,
    /// When the request behind the held call was sent.
    held_request: Option<Instant>,
}

impl Race {
    pub async fn send(
        &mut self,
        session: &dyn Session,
        step: usize,
        call: &Call,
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
        call: Call,
        until: Until,
    ) -> Result<Option<Reply<Details>>, Stopped> {
        let (mut holds, sent) = (session.watch_holds(), SentAt::default());
        let (own, (done, answered)) =
            ((session.share(), sent.clone()), tokio::sync::oneshot::channel());
        self.unanswered.spawn(async move {
            let _ = done.send(own.0.call_variant(step, &call, &own.1).await?);
            Ok(())
        });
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
        !self.unanswered.is_empty()
    }

    /// Lets the held calls go, and waits for their requests.
    pub async fn release(&mut self, session: &dyn Session) -> Result<(), Stopped> {
        session.instruct(Instruction::Release);
        self.held_request = None;
        std::mem::take(&mut self.unanswered).join_all().await.into_iter().collect()
    }
}
