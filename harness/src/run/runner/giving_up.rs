//! Giving up on a target, or on one of its methods, before every case has paid for a time-out.

use std::collections::HashMap;

use tokio::time::Instant;

use crate::run::transport::CallError;

/// A time-out costs more than a restart, so it weighs more.
const TIME_OUT: u32 = 4;
const CRASH: u32 = 1;
/// For the whole target, and for a method that it has never answered: three time-outs.
const PATIENCE: u32 = 12;
/// For a method that has worked, and may only be failing on the inputs of one group of cases.
const LONG_PATIENCE: u32 = 48;
/// For a target that has answered nothing at all: enough to have tried a second method.
const FIRST_PATIENCE: u32 = PATIENCE + TIME_OUT;

/// The time-outs and crashes since the target last answered, in all and by method.
#[derive(Default)]
pub struct FailureCounts {
    sessions: Streak,
    /// Time-outs before the first answer.
    silence: Streak,
    methods: HashMap<String, Streak>,
    answers: usize,
}

/// Failures with no answer between them.
#[derive(Default)]
struct Streak {
    weight: u32,
    /// When the last one was known, and its cause.
    last: Option<(Instant, CallError)>,
    has_answered: bool,
}

impl Streak {
    fn fail(&mut self, sent: Instant, error: &CallError) {
        // Requests that were waiting at the same time count as one.
        if self.last.as_ref().is_none_or(|(last, _)| sent >= *last) {
            self.weight += if error.timed_out { TIME_OUT } else { CRASH };
            self.last = Some((Instant::now(), error.clone()));
        }
    }

    fn reason_not_to_send(&self, patience: u32, what: &str) -> Option<CallError> {
        let (_, cause) = self.last.as_ref().filter(|_| self.weight >= patience)?;
        let why = format!("not sent: the target has stopped answering{what}. Last time: {cause}");
        Some(CallError { not_sent: true, fix: cause.fix.clone(), ..CallError::new(why) })
    }
}

impl FailureCounts {
    pub fn answered(&mut self, method: &str) {
        let fresh = || Streak { has_answered: true, ..Streak::default() };
        (self.sessions, self.silence) = (fresh(), fresh());
        self.methods.insert(method.into(), fresh());
        self.answers += 1;
    }

    /// For a time-out, or a crash of the adapter.
    pub fn failed(&mut self, method: &str, sent: Instant, error: &CallError) {
        if method.starts_with("session.") {
            self.sessions.fail(sent, error);
        }
        if error.timed_out && self.answers == 0 {
            self.silence.fail(sent, error);
        }
        self.methods.entry(method.into()).or_default().fail(sent, error);
    }

    /// How many requests have been answered.
    pub fn answers(&self) -> usize {
        self.answers
    }

    /// Why this method is no longer sent, if it is not.
    pub fn reason_not_to_send(&self, method: &str) -> Option<CallError> {
        let dead = self.sessions.reason_not_to_send(PATIENCE, "");
        dead.or_else(|| self.silence.reason_not_to_send(FIRST_PATIENCE, "")).or_else(|| {
            let own = self.methods.get(method).filter(|own| own.weight >= PATIENCE)?;
            own.reason_not_to_send(
                if own.has_answered { LONG_PATIENCE } else { PATIENCE },
                &format!(" {method}"),
            )
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many such failures in a row it takes.
    fn until_given_up(failures: &mut FailureCounts, method: &str, timed_out: bool) -> usize {
        let error = CallError { timed_out, ..CallError::new("the cause") };
        let tries = std::iter::from_fn(|| {
            failures
                .reason_not_to_send(method)
                .is_none()
                .then(|| failures.failed(method, Instant::now(), &error))
        });
        tries.take(1000).count()
    }

    #[test]
    fn one_broken_method_leaves_the_others() {
        let mut failures = FailureCounts::default();
        failures.answered("b");
        assert_eq!(until_given_up(&mut failures, "a", true), 3);
        assert_eq!(until_given_up(&mut failures, "b", true), 12);
        assert_eq!(until_given_up(&mut failures, "c", false), 12);
        assert!(failures.reason_not_to_send("d").is_none());
    }

    #[test]
    fn a_target_that_answers_nothing_is_dead_at_the_second_method() {
        let mut failures = FailureCounts::default();
        assert_eq!(
            ["a", "b", "c"].map(|method| until_given_up(&mut failures, method, true)),
            [3, 1, 0]
        );
    }

    #[test]
    fn a_target_that_no_longer_opens_sessions_is_dead() {
        let mut failures = FailureCounts::default();
        failures.answered("session.open");
        assert_eq!(until_given_up(&mut failures, "session.open", true), 3);
        assert!(failures.reason_not_to_send("a").unwrap().to_string().ends_with("the cause"));
    }
}
