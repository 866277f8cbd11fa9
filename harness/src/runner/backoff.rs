//! Asking again after `busy` or `accepted`.

use std::time::Duration;

use serde_json::Value;

use crate::target::CallError;

const FIRST_PAUSE: Duration = Duration::from_millis(5);
const LONGEST_PAUSE: Duration = Duration::from_millis(500);

/// Growing pauses, for as long as the time-out allows.
pub struct Backoff {
    next: Duration,
    left: Duration,
    timeout: Duration,
}

impl Backoff {
    pub fn new(timeout: Duration) -> Self {
        Self { next: FIRST_PAUSE, left: timeout, timeout }
    }

    /// Starts the time-out anew.
    pub fn extend(&mut self) {
        self.left = self.timeout;
    }

    /// Counts the time that the target took to say that it is not done.
    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.saturating_sub(time);
    }

    /// `not_yet` is what the target said.
    pub async fn pause(&mut self, not_yet: CallError) -> Result<(), CallError> {
        if self.left.is_zero() {
            let cause = format!("still {not_yet} after {:?} (see --timeout)", self.timeout);
            return Err(CallError { timed_out: true, ..CallError::new(cause) });
        }
        let pause = self.next.max(not_yet.retry_after.unwrap_or_default());
        tokio::time::sleep(pause).await;
        self.spend(pause);
        self.next = LONGEST_PAUSE.min(self.next * 2);
        Ok(())
    }
}

/// How the target said that it has not started on a request, if it did.
pub fn busy(answer: &Result<Value, CallError>) -> Option<CallError> {
    match answer {
        Ok(reply) => (reply["status"] == "busy").then(|| CallError::new("`busy`")),
        Err(error) => error.retry_after.map(|_| error.clone()),
    }
}
