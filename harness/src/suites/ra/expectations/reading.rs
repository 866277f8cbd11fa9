//! One run's ledger, read along its script.

use std::ops::RangeInclusive;

use ra_bench_schemas::protocol::ra::{Details, Feature};
use ra_bench_schemas::protocol::{Hello, Reply, Status};

use crate::suites::ra::case::{Action, RaCase, Step};
use crate::suites::ra::ledger::Ledger;
use crate::suites::ra::needs::declares;

pub struct Reading<'a> {
    pub case: &'a RaCase,
    pub script: &'a [Step],
    pub ledger: &'a Ledger<'a>,
    pub target: &'a Hello,
}

impl Reading<'_> {
    pub fn reply(&self, step: &Step) -> Option<(usize, &Reply<Details>)> {
        let (event, reply) = self.ledger.exchange_of(step.number)?.reply.as_ref()?;
        Some((*event, reply))
    }

    pub fn is_whole(&self) -> bool {
        self.ledger.transcript.is_whole()
    }

    /// Whether it sends nothing even when all is well.
    pub fn is_silent(&self, step: &Step) -> bool {
        let elided =
            matches!(step.action, Action::Proceed(_)) && !declares(self.target, Feature::Pause);
        elided || step.action.is_stagecraft() || step.is_left_out_for(self.target)
    }

    pub fn has_diverged(&self, step: &Step) -> bool {
        self.case.scripts.divergence.is_some_and(|first| step.number >= first)
    }

    /// The steps whose calls a step's counts cover.
    pub fn window(&self, step: &Step) -> RangeInclusive<usize> {
        let earlier = self.script.iter().take_while(|earlier| earlier.number < step.number);
        let last = earlier.filter(|earlier| earlier.action.asks_for_an_effect()).last();
        last.map_or(0, |last| last.number + 1)..=step.number
    }

    /// The positions of the attempts, and of the effects, that are put down to these steps.
    pub fn calls(&self, steps: RangeInclusive<usize>) -> [Vec<usize>; 2] {
        let charges = || {
            self.ledger.charges.iter().filter(|charge| steps.contains(&charge.step.unwrap_or(0)))
        };
        [
            charges().map(|charge| charge.event).collect(),
            charges().filter(|charge| charge.attempt.effect).map(|charge| charge.event).collect(),
        ]
    }
}

pub fn goes_through(step: &Step, status: Status) -> bool {
    status == Status::Ok || (status == Status::Escalated && step.action.asks_for_a_decision())
}

pub fn describe(Reply { status, native_error, details, .. }: &Reply<Details>) -> String {
    let mut words = status.to_string();
    words.extend(details.outcome.map(|outcome| format!(", {outcome}")));
    words.extend(details.code.as_ref().map(|code| format!(", with {code}")));
    words.extend(native_error.as_ref().map(|error| format!(" ({error})")));
    let issued = details.scope.as_ref().filter(|_| *status == Status::Ok);
    words.extend(issued.map(|scope| format!(", with the scope {}", serde_json::json!(scope))));
    words
}
