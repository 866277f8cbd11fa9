//! What a scenario can do while it runs. All of it is recorded.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use jiff::Timestamp;
use ra_bench_schemas::digest::sha256_hex;
use ra_bench_schemas::protocol::{Hello, Open, Poll, Reply, Status};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, sleep, sleep_until};

use super::backoff::Backoff;
use super::link::Sending;
use super::{Link, SentAt};
use crate::corpus::Case;
use crate::size::check_depth;
use crate::suites::{Control, Opening};
use crate::target::{CallError, Retract, Target};
use crate::text::{excerpt, shortened};
use crate::transcript::{Happening, Run};
use crate::witness::Stage;

/// Room for a message and the end of an adapter's stderr.
const MAX_CAUSE_CHARS: usize = 8000;

/// The run cannot go on. The transcript says why.
#[derive(Debug)]
pub struct Stopped;

#[derive(Clone)]
pub struct Session {
    pub(super) link: Arc<Link>,
    pub(super) target: Arc<dyn Target>,
    pub(super) stage: Arc<Stage>,
    /// None for a stateless scenario.
    pub(super) id: Option<String>,
    /// What this run's values derive from.
    pub(super) salt: String,
    pub(super) job: Arc<Mutex<Option<OwnedSemaphorePermit>>>,
    /// If not, there is nothing to settle.
    pub(super) has_sent_a_step: Arc<AtomicBool>,
}

impl Session {
    pub fn target(&self) -> &Hello {
        &self.link.hello
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn settle_time(&self) -> Duration {
        self.link.settle_time()
    }

    /// How long the harness waits for a reply.
    pub fn timeout(&self) -> Duration {
        self.link.timeout
    }

    /// A value that the seed reproduces, that no other run has, and that tells nothing of the case.
    pub fn derive(&self, label: &str) -> String {
        sha256_hex(format!("{}\n{label}", self.salt))[..12].to_owned()
    }

    /// Object ids must hold this as a word of its own: it tells the witness whose call it is.
    pub fn tag(&self) -> String {
        self.derive("tag")
    }

    /// Sends a step and gives its final reply.
    pub async fn call<T: DeserializeOwned>(
        &self,
        step: usize,
        method: &str,
        params: Value,
    ) -> Result<Reply<T>, Stopped> {
        self.call_noting(&SentAt::default(), step, method, params).await
    }

    /// The same, for a caller that needs to know when the target has the request.
    pub async fn call_noting<T: DeserializeOwned>(
        &self,
        sent: &SentAt,
        step: usize,
        method: &str,
        params: Value,
    ) -> Result<Reply<T>, Stopped> {
        self.exchange(Some(step), method, params, sent).await
    }

    /// Records why the run cannot go on.
    pub fn stop(&self, step: Option<usize>, cause: impl ToString) -> Stopped {
        self.stage.record(Happening::Trouble {
            step,
            cause: shortened(&cause.to_string(), MAX_CAUSE_CHARS),
        });
        Stopped
    }

    /// Lets the session's clock, real or virtual, reach `instant`.
    pub async fn wait_until(&self, instant: Timestamp) {
        self.stage.advance_virtual_clock(instant);
        while let Some(left) = self.stage.time_until(instant) {
            self.yield_job();
            sleep(left).await;
        }
    }

    /// Lets another case start while this one only waits.
    pub fn yield_job(&self) {
        self.job.lock().unwrap().take();
    }

    pub(super) async fn open(
        &self,
        suite: &str,
        opening: Opening,
        witness: String,
    ) -> Result<(), Stopped> {
        self.stage.open(opening.dependency_timeout, opening.is_a_source);
        let mut open = json!(Open {
            suite: suite.into(),
            world: Value::Null,
            witness,
            dependency_timeout_ms: opening.dependency_timeout.as_millis() as u32,
        });
        // `json!` would copy it.
        open["world"] = opening.world;
        self.insist("session.open", open).await
    }

    /// Waits until the session has been quiet for the settle time, or for `watch` if that is longer.
    pub async fn settle(&self, watch: Duration) {
        let quiet = watch.max(self.settle_time());
        let give_up = Instant::now() + quiet + self.link.timeout;
        loop {
            let quiet_at = self.stage.last_activity() + quiet;
            if quiet_at <= Instant::now() {
                return;
            }
            if quiet_at > give_up {
                self.stop(None, "the target kept calling providers after the last step");
                return;
            }
            sleep_until(quiet_at).await;
        }
    }

    /// Its answer also shows that the target lived through the settle time.
    pub(super) async fn close(&self) -> Result<(), Stopped> {
        self.insist("session.close", json!({})).await
    }

    async fn insist(&self, method: &str, params: Value) -> Result<(), Stopped> {
        let reply: Reply = self.exchange(None, method, params, &SentAt::default()).await?;
        if reply.status == Status::Ok {
            return Ok(());
        }
        let why = reply.native_error.map(|why| format!(": {why}")).unwrap_or_default();
        Err(self.stop(None, format!("{method} was answered `{}`{why}", reply.status)))
    }

    pub(super) fn address(&self, params: &mut Value) {
        if let Some(id) = &self.id {
            params["session"] = json!(id);
            if let Some(now) = self.stage.virtual_now() {
                params["now"] = json!(now);
            }
        }
    }

    async fn exchange<T: DeserializeOwned>(
        &self,
        step: Option<usize>,
        method: &str,
        mut params: Value,
        sent: &SentAt,
    ) -> Result<Reply<T>, Stopped> {
        if step.is_some() && self.stage.is_full() {
            return Err(Stopped);
        }
        self.address(&mut params);
        self.stage.record(Happening::Request {
            step,
            method: method.into(),
            params: params.clone(),
        });
        let result = self.final_reply(method, params, sent).await;
        if step.is_some() && !result.as_ref().is_err_and(|error| error.not_sent) {
            self.has_sent_a_step.store(true, Ordering::Relaxed);
        }
        let result = result.map_err(|error| self.stop(step, format!("{method}: {error}")))?;
        check_depth(&result)
            .map_err(|how| self.stop(step, format!("the reply to {method} is {how}")))?;
        let reply = read_reply(&result).map_err(|problem| {
            let (problem, sent) =
                (shortened(&problem, 500), excerpt(result.to_string().as_bytes()));
            self.stop(step, format!("the reply to {method} is not valid: {problem}: {sent}"))
        })?;
        let sent_ms = sent.get().map_or(0, |sent| self.stage.ms_of(sent));
        self.stage.record(Happening::Reply { step, result, sent_ms });
        Ok(reply)
    }

    pub(super) async fn final_reply(
        &self,
        method: &str,
        params: Value,
        sent: &SentAt,
    ) -> Result<Value, CallError> {
        let (stage, name) = (Arc::downgrade(&self.stage), method.to_owned());
        let retract: Retract = Arc::new(move |why| {
            if let Some(stage) = stage.upgrade() {
                stage.record(Happening::Trouble { step: None, cause: format!("{name}: {why}") });
            }
        });
        let is_urgent = self.stage.watch_holds().borrow().is_some();
        let sending = Sending { retract: retract.clone(), is_urgent, sent };
        let mut result = self.link.send(&*self.target, method, params, sending).await?;
        let (mut backoff, poll_sent) = (Backoff::new(self.link.timeout), SentAt::default());
        let mut ticket = None;
        while result.get("status").is_some_and(|status| status == "accepted") {
            ticket = result["ticket"].as_str().map(str::to_owned).or(ticket);
            let ticket = ticket.clone().ok_or(CallError::new("`accepted` came with no ticket"))?;
            backoff.pause(CallError::new("`accepted`")).await?;
            let poll = json!(Poll { session: self.id.clone(), ticket });
            let sending = Sending { retract: retract.clone(), is_urgent, sent: &poll_sent };
            let polled = self.link.send(&*self.target, "poll", poll, sending).await;
            backoff.spend(poll_sent.elapsed());
            result = polled.map_err(|error| CallError { not_sent: false, ..error })?;
        }
        Ok(result)
    }
}

/// What a run's values derive from. A shared control is the same whichever case plays it.
pub(super) fn salt(seed: u64, case: &Case, run: Run, retries: u32) -> String {
    let owner = match (run, case.scenario.control()) {
        (Run::Control, Control::Shared(name)) => name,
        _ => &case.id,
    };
    format!("{seed}\n{owner}\n{run}\n{retries}")
}

/// In two parts, because errors inside a flattened field lose their path.
pub fn read_reply<T: DeserializeOwned>(result: &Value) -> Result<Reply<T>, String> {
    #[derive(Deserialize)]
    struct Common {
        status: Status,
        ticket: Option<String>,
        native_error: Option<String>,
    }
    fn part<T: DeserializeOwned>(result: &Value) -> Result<T, String> {
        let fields = result.as_object().ok_or("expected an object")?;
        serde_path_to_error::deserialize(fields).map_err(|error| error.to_string())
    }
    let Common { status, ticket, native_error } = part(result)?;
    Ok(Reply { status, ticket, native_error, details: part(result)? })
}
