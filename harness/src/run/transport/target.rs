//! What every transport offers, and the reference in this process.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use ra_bench_reference::Reference;
use serde_json::Value;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;

use crate::model::EventKind;
use crate::util::text::shortened;

/// Hears why a reply no longer counts.
pub type Retract = Arc<dyn Fn(&CallError) + Send + Sync>;

/// How long a transport waits for a reply.
#[derive(Clone, Copy)]
pub struct Timeouts {
    pub reply: Duration,
    /// For a request that may have to wait for the system to start.
    pub start: Duration,
    /// For an adapter's first reply.
    pub hello: Duration,
}

impl Timeouts {
    /// How long to wait for `method`.
    pub fn of(self, method: &str) -> Duration {
        let may_start = method == "session.open" || method.ends_with(".restart");
        if may_start { self.start.max(self.reply) } else { self.reply }
    }

    /// The error if that is not enough.
    pub fn late(self, method: &str) -> CallError {
        match self.of(method) {
            limit if limit > self.reply => CallError::did_not_start(limit),
            limit => CallError::timed_out(limit),
        }
    }
}

/// The system under test, behind any transport.
#[async_trait]
pub trait Target: Send + Sync {
    /// Sends one request, once, and gives its `result`. It returns within the transport's time-out.
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError>;

    /// As [`Target::call`], where a second reply may follow the one that has been handed on.
    async fn call_retractably(
        &self,
        method: &str,
        params: Value,
        _retract: Retract,
    ) -> Result<Value, CallError> {
        self.call(method, params).await
    }

    /// Why this instance has stopped for good, taking its sessions with it, if it has.
    fn breakdown(&self) -> Option<CallError> {
        None
    }

    /// A new instance to take the place of a broken one.
    fn replacement(&self) -> Option<Arc<dyn Target>> {
        None
    }

    /// Whether each call takes a process, so that more calls than cores gain nothing.
    fn is_process_per_call(&self) -> bool {
        false
    }

    /// Tells it that the run is over, and gives it up to `time` to finish the work that it has.
    async fn drain(&self, _time: Duration) -> Ending {
        Ending::Finished
    }

    async fn shut_down(&self) {}
}

/// What became of a target that was given time to finish.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Killed,
    /// It runs on elsewhere, and nothing tells whether it has work left.
    Unseen,
}

/// A request that got no usable answer.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{cause}")]
pub struct CallError {
    pub(crate) cause: String,
    /// What to do about it, if that is known.
    pub fix: Option<String>,
    pub timed_out: bool,
    /// The target may only be starting.
    pub not_up: bool,
    /// The adapter was reached, and what it said is at fault.
    pub answered: bool,
    /// The harness had given up on the target.
    pub not_sent: bool,
    /// It was not started, and may be sent again after at least this long.
    pub retry_after: Option<Duration>,
}

impl CallError {
    pub fn new(cause: impl ToString) -> Self {
        Self {
            cause: cause.to_string(),
            fix: None,
            timed_out: false,
            not_up: false,
            answered: false,
            not_sent: false,
            retry_after: None,
        }
    }

    pub fn answered(cause: impl ToString) -> Self {
        Self { answered: true, ..Self::new(cause) }
    }

    pub fn timed_out(after: Duration) -> Self {
        let cause = format!("no reply within {after:?} (see --timeout)");
        Self { timed_out: true, ..Self::not_up(cause) }
    }

    pub fn did_not_start(within: Duration) -> Self {
        let cause = format!("no reply within {within:?} (see --wait)");
        Self { timed_out: true, ..Self::not_up(cause) }
    }

    pub fn not_up(cause: impl ToString) -> Self {
        Self { not_up: true, ..Self::new(cause) }
    }

    /// Adds what to do about it, if that is known.
    pub fn fix<'a>(self, fix: impl Into<Option<&'a str>>) -> Self {
        Self { fix: fix.into().map(Into::into).or(self.fix), ..self }
    }

    /// Adds the error that led to it, with that error's fix.
    pub fn because_of(self, other: Self) -> Self {
        Self { fix: other.fix.or(self.fix.clone()), ..self.and(&other.cause) }
    }

    /// The cause and the fix, for a place that holds only text.
    pub fn in_full(&self) -> String {
        let fix = self.fix.as_ref().map(|fix| format!("\nfix: {fix}"));
        self.cause.clone() + &fix.unwrap_or_default()
    }

    /// Says what was being done.
    pub fn while_doing(self, what: &str) -> Self {
        Self { cause: format!("{what}{}", self.cause), ..self }
    }

    /// Adds a line, or several, unless `more` is empty.
    pub fn and(mut self, more: &str) -> Self {
        if !more.is_empty() {
            self.cause = format!("{}\n{more}", self.cause);
        }
        self
    }
}

/// The reference, in this process.
pub struct Embedded {
    reference: Arc<Reference>,
    timeout: Duration,
    /// More threads than cores would only take memory.
    threads: Semaphore,
}

impl Embedded {
    pub fn new(reference: Reference, timeout: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, Into::into);
        Self { reference: Arc::new(reference), timeout, threads: Semaphore::new(cores) }
    }
}

#[async_trait]
impl Target for Embedded {
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        // A task of its own, so that a panic or a time-out looks as it would from outside.
        let (reference, method) = (self.reference.clone(), method.to_owned());
        let only_computes = params.get("session").is_none();
        let work = async move { reference.call(&method, params).await };
        // A long computation on a worker would hold up the witness.
        let (_thread, work) = match only_computes {
            true => (
                self.threads.acquire().await.ok(),
                tokio::task::spawn_blocking(|| Handle::current().block_on(work)),
            ),
            false => (None, tokio::spawn(work)),
        };
        tokio::time::timeout(self.timeout, work)
            .await
            .map_err(|_| CallError::timed_out(self.timeout))?
            .map_err(CallError::new)?
            .map_err(CallError::new)
    }
}

impl CallError {
    pub fn into_event(self, step: Option<usize>) -> EventKind {
        /// Room for a message and the start of a reply.
        const MAX_CAUSE_CHARS: usize = 8000;
        EventKind::Trouble {
            step,
            cause: shortened(&self.cause, MAX_CAUSE_CHARS),
            fix: self.fix,
            answered: self.answered,
        }
    }
}
