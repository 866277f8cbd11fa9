//! Giving up on a target, or on one of its methods, before every case has paid for a time-out.

use std::collections::HashMap;

use tokio::time::Instant;

/// A time-out costs more than a restart, so it weighs more.
const TIME_OUT: u32 = 4;
const CRASH: u32 = 1;
/// For the whole target, and for a method that it has never answered: three time-outs.
const PATIENCE: u32 = 12;
/// For a method that has worked, and may only be failing on the inputs of one group of cases.
const LONG_PATIENCE: u32 = 48;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Answered,
    TimedOut,
    Crashed,
}

#[derive(Default)]
pub struct Breaker {
    whole: Streak,
    methods: HashMap<String, Streak>,
}

/// Failures with no answer between them.
#[derive(Default)]
struct Streak {
    weight: u32,
    last: Option<Instant>,
    has_answered: bool,
}

impl Streak {
    fn note(&mut self, sent: Instant, ending: Ending) {
        match ending {
            Ending::Answered => *self = Self { has_answered: true, ..Self::default() },
            // Requests that were waiting at the same time count as one.
            _ if self.last.is_some_and(|last| sent < last) => {}
            _ => {
                self.weight += if ending == Ending::TimedOut { TIME_OUT } else { CRASH };
                self.last = Some(Instant::now());
            }
        }
    }
}

impl Breaker {
    pub fn note(&mut self, method: &str, sent: Instant, ending: Ending) {
        // For a target that has no sessions, the method's own streak is the whole story.
        if method.starts_with("session.") || ending == Ending::Answered {
            self.whole.note(sent, ending);
        }
        self.methods.entry(method.into()).or_default().note(sent, ending);
    }

    /// Why this method is no longer sent, if it is not.
    pub fn objection(&self, method: &str) -> Option<String> {
        let is_spent =
            |own: &Streak| own.weight >= if own.has_answered { LONG_PATIENCE } else { PATIENCE };
        match self.methods.get(method) {
            _ if self.whole.weight >= PATIENCE => {
                Some("not sent: the target has stopped answering".into())
            }
            Some(own) if is_spent(own) => {
                Some(format!("not sent: the target has stopped answering {method}"))
            }
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many such failures in a row it takes.
    fn until_given_up(breaker: &mut Breaker, method: &str, ending: Ending) -> usize {
        let tries = std::iter::from_fn(|| {
            breaker
                .objection(method)
                .is_none()
                .then(|| breaker.note(method, Instant::now(), ending))
        });
        tries.take(1000).count()
    }

    #[test]
    fn one_broken_method_leaves_the_others() {
        let mut breaker = Breaker::default();
        breaker.note("b", Instant::now(), Ending::Answered);
        assert_eq!(until_given_up(&mut breaker, "a", Ending::TimedOut), 3);
        assert_eq!(until_given_up(&mut breaker, "b", Ending::TimedOut), 12);
        assert_eq!(until_given_up(&mut breaker, "c", Ending::Crashed), 12);
        assert!(breaker.objection("d").is_none());
    }

    #[test]
    fn a_target_that_no_longer_opens_sessions_is_dead() {
        let mut breaker = Breaker::default();
        breaker.note("session.open", Instant::now(), Ending::Answered);
        assert_eq!(until_given_up(&mut breaker, "session.open", Ending::TimedOut), 3);
        assert!(breaker.objection("a").is_some());
    }
}
