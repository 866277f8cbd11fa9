//! A target that has said hello, held to the limits that it declared.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use ra_bench_schemas::protocol::{self, Hello, HelloParams, Limits};
use serde_json::{Value, json};
use tokio::time::Instant;

use super::breaker::{Breaker, Ending};
use crate::secrets::Secrets;
use crate::target::{CallError, Target};

pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

/// Every form of the report repeats parts of it.
const MAX_HELLO_BYTES: usize = 64 << 10;

const KNOCK_INTERVAL: Duration = Duration::from_millis(200);
const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

pub struct Link {
    pub hello: Hello,
    /// The same, with any secrets that it holds.
    greeting: Hello,
    pub timeout: Duration,
    instance: tokio::sync::Mutex<Result<Arc<dyn Target>, CallError>>,
    /// Held for the length of a request, unless the target is concurrent.
    turn: tokio::sync::Mutex<()>,
    next_slot: Mutex<Instant>,
    breaker: Mutex<Breaker>,
}

impl Link {
    /// Says hello. If that fails, the target has been shut down.
    pub async fn connect(target: Arc<dyn Target>, timeout: Duration) -> Result<Self, CallError> {
        Ok(Self::new(greet(&*target, timeout).await?, target, timeout))
    }

    /// Says hello again and again, for up to `wait`, to a server that may be starting.
    pub async fn connect_within(
        wait: Duration,
        target: Arc<dyn Target>,
        timeout: Duration,
    ) -> Result<Self, CallError> {
        let give_up = Instant::now() + wait;
        loop {
            match Self::connect(target.clone(), timeout).await {
                Err(error) if error.not_up && Instant::now() < give_up => {
                    tokio::time::sleep(KNOCK_INTERVAL).await
                }
                connected => return connected,
            }
        }
    }

    pub(super) fn new(hello: Hello, target: Arc<dyn Target>, timeout: Duration) -> Self {
        Self {
            greeting: hello.clone(),
            hello,
            timeout,
            instance: Ok(target).into(),
            turn: ().into(),
            next_slot: Instant::now().into(),
            breaker: Mutex::default(),
        }
    }

    /// Takes secrets out of the words of its `hello`, which the report repeats.
    pub fn without(mut self, secrets: &Secrets) -> Self {
        let Hello { name, version, suites, .. } = &mut self.hello;
        (*name, *version) = (secrets.mask_prose(name), secrets.mask_prose(version));
        let mut declared = json!(suites);
        secrets.mask_data(&mut declared);
        *suites = serde_json::from_value(declared).unwrap_or_default();
        self
    }

    pub fn settle_time(&self) -> Duration {
        Duration::from_millis(self.hello.limits.settle_ms.max(Limits::MIN_SETTLE_MS).into())
    }

    /// The running instance, started anew if the last one broke. A session keeps to one instance,
    /// so that a new process is never taken to be the one that the session began with.
    pub(super) async fn instance(&self) -> Result<Arc<dyn Target>, CallError> {
        self.allow("hello")?;
        let mut instance = self.instance.lock().await;
        let broken = instance.as_ref().ok().filter(|target| target.is_broken());
        if let Some(fresh) = broken.and_then(|target| target.replacement()) {
            *instance =
                match greet(&*fresh, self.timeout).await {
                    Ok(hello) if hello == self.greeting => Ok(fresh),
                    Ok(_) => {
                        fresh.shut_down().await;
                        Err(CallError::new("not run: the restarted adapter gave another `hello`"))
                    }
                    Err(error) => Err(CallError::new("not run: the adapter did not restart")
                        .and(&error.to_string())),
                };
        }
        instance.clone()
    }

    /// Sends a request in its turn, and again for as long as the target says that it is busy.
    pub(super) async fn send(
        &self,
        target: &dyn Target,
        method: &str,
        params: Value,
    ) -> Result<Value, CallError> {
        let mut backoff = Backoff::new(self.timeout);
        loop {
            let turn =
                if self.hello.limits.concurrent { None } else { Some(self.turn.lock().await) };
            self.keep_pace().await;
            self.allow(method)?;
            let (sent, was_running) = (Instant::now(), !target.is_broken());
            let answer = target.call(method, params.clone()).await;
            drop(turn);
            let ending = match &answer {
                // One crash fails every later request of the sessions that it took with it.
                Err(_) if !was_running => None,
                Err(error) if error.timed_out => Some(Ending::TimedOut),
                Err(_) if target.is_broken() => Some(Ending::Crashed),
                _ => Some(Ending::Answered),
            };
            ending
                .into_iter()
                .for_each(|ending| self.breaker.lock().unwrap().note(method, sent, ending));
            match answer {
                Ok(reply) if is_busy(&reply) => backoff.pause("busy").await?,
                answer => return answer,
            }
        }
    }

    async fn keep_pace(&self) {
        let Some(rate) = self.hello.limits.requests_per_second else { return };
        let slot = {
            let mut next = self.next_slot.lock().unwrap();
            let slot = Instant::now().max(*next);
            *next = slot + Duration::from_secs(1) / rate.get();
            slot
        };
        tokio::time::sleep_until(slot).await;
    }

    fn allow(&self, method: &str) -> Result<(), CallError> {
        let objection = self.breaker.lock().unwrap().objection(method);
        objection.map_or(Ok(()), |why| Err(CallError { not_sent: true, ..CallError::new(why) }))
    }

    pub async fn shut_down(&self) {
        if let Ok(target) = &*self.instance.lock().await {
            target.shut_down().await;
        }
    }
}

/// Growing pauses, for as long as the time-out allows.
pub(super) struct Backoff {
    next: Duration,
    left: Duration,
    timeout: Duration,
}

impl Backoff {
    pub fn new(timeout: Duration) -> Self {
        Self { next: FIRST_PAUSE, left: timeout, timeout }
    }

    pub async fn pause(&mut self, status: &str) -> Result<(), CallError> {
        if self.left.is_zero() {
            let timeout = self.timeout;
            return Err(CallError::new(format!(
                "still `{status}` after {timeout:?} (see --timeout)"
            )));
        }
        tokio::time::sleep(self.next).await;
        self.left = self.left.saturating_sub(self.next);
        self.next = LONGEST_PAUSE.min(self.next * 2);
        Ok(())
    }
}

fn is_busy(reply: &Value) -> bool {
    reply.get("status").is_some_and(|status| status == "busy")
}

async fn greet(target: &dyn Target, timeout: Duration) -> Result<Hello, CallError> {
    let ask = async {
        let mut backoff = Backoff::new(timeout);
        loop {
            let reply =
                target.call("hello", json!(HelloParams { protocol: protocol::VERSION })).await?;
            if !is_busy(&reply) {
                return read_hello(&reply);
            }
            backoff.pause("busy").await?;
        }
    };
    let hello = ask.await;
    if hello.is_err() {
        target.shut_down().await;
    }
    hello
}

fn read_hello(reply: &Value) -> Result<Hello, CallError> {
    let invalid = |problem: String| CallError::answered(format!("the reply to `hello` {problem}"));
    if let Some(other) = reply.get("protocol").filter(|version| **version != protocol::VERSION) {
        let ours = protocol::VERSION;
        let fix = format!(
            "answer with `\"protocol\": {ours}`, or use a release that speaks the adapter's"
        );
        return Err(
            invalid(format!("names protocol {other}; this release speaks {ours}")).fix(&*fix)
        );
    }
    let hello: Hello = serde_path_to_error::deserialize(reply)
        .map_err(|error| invalid(format!("is not valid: {error}")))?;
    if reply.to_string().len() > MAX_HELLO_BYTES {
        return Err(invalid(format!("is larger than the limit of {} KiB", MAX_HELLO_BYTES >> 10)));
    }
    let Limits { settle_ms, clock_tolerance_ms, .. } = hello.limits;
    for (name, value, most) in [
        ("settle_ms", settle_ms, Limits::MAX_SETTLE_MS),
        ("clock_tolerance_ms", clock_tolerance_ms, Limits::MAX_CLOCK_TOLERANCE_MS),
    ] {
        if value > most {
            let error = invalid(format!("gives {name} as {value}; the most allowed is {most}"));
            return Err(error.fix("declare less among the limits"));
        }
    }
    Ok(hello)
}
