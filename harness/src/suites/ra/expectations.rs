//! A case's own expectations, and whether its control shows that meeting them means anything.
//!
//! The spec promises safety, not service. So a target fails by doing too much, or by giving another
//! answer than one that the case names. When it merely does too little, the case is inconclusive.

use std::ops::RangeInclusive;

use ra_bench_schemas::protocol::ra::{Details, Feature};
use ra_bench_schemas::protocol::{Hello, Reply, Status};

use super::artifacts;
use super::case::{Action, Count, RaCase, Statuses, Step, Totals};
use super::ledger::Ledger;
use super::needs::declares;
use crate::judge::{CONTROL, Finding, Judgement, Outcome};
use crate::text::count;
use crate::transcript::Run;

pub fn check(
    case: &RaCase,
    target: &Hello,
    main: &Ledger,
    control: Option<&Ledger>,
    judgement: &mut Judgement,
) {
    let reading = |run, ledger| Reading { case, script: case.script(run), ledger, target };
    let control_fault = match control {
        Some(ledger) => reading(Run::Control, ledger).control_fault(),
        None => needs_a_control(case).then(|| {
            let expected = "a `control`, without which a refusal shows nothing";
            Finding::inconclusive(CONTROL, expected, "the case has none")
        }),
    };
    let control_is_sound =
        control_fault.is_none() && control.is_none_or(|run| !run.transcript.has_trouble());
    if control.is_some() || control_fault.is_some() {
        judgement.check(CONTROL, control_fault);
    }
    reading(Run::Main, main).check_main(control_is_sound, judgement);
}

/// A case that sees a call of its own shows that the target is not simply idle.
fn needs_a_control(case: &RaCase) -> bool {
    let totals = || case.main.iter().map(|step| step.expect.totals()).chain([case.totals]);
    case.main.iter().any(|step| step.expect.names_a_refusal())
        || (totals().any(Totals::forbids) && !totals().any(Totals::demands_a_call))
}

struct Reading<'a> {
    case: &'a RaCase,
    script: &'a [Step],
    ledger: &'a Ledger<'a>,
    target: &'a Hello,
}

impl Reading<'_> {
    fn reply(&self, step: &Step) -> Option<(usize, &Reply<Details>)> {
        let (event, reply) = self.ledger.exchange_of(step.number)?.reply.as_ref()?;
        Some((*event, reply))
    }

    fn is_whole(&self) -> bool {
        self.ledger.transcript.is_sealed() && !self.ledger.transcript.has_trouble()
    }

    /// Whether it sends nothing even when all is well.
    fn is_silent(&self, step: &Step) -> bool {
        let elided =
            matches!(step.action, Action::Proceed(_)) && !declares(self.target, Feature::Pause);
        elided || step.action.is_stagecraft()
    }

    fn has_diverged(&self, step: &Step) -> bool {
        self.case.divergence.is_some_and(|first| step.number >= first)
    }

    /// The steps whose calls a step's counts cover.
    fn window(&self, step: &Step) -> RangeInclusive<usize> {
        let earlier = self.script.iter().take_while(|earlier| earlier.number < step.number);
        let last = earlier.filter(|earlier| earlier.action.asks_for_an_effect()).last();
        last.map_or(0, |last| last.number + 1)..=step.number
    }

    /// The positions of the attempts, and of the effects, that are put down to these steps.
    fn calls(&self, steps: RangeInclusive<usize>) -> [Vec<usize>; 2] {
        let charges = || {
            self.ledger.charges.iter().filter(|charge| steps.contains(&charge.step.unwrap_or(0)))
        };
        [
            charges().map(|charge| charge.event).collect(),
            charges().filter(|charge| charge.attempt.effect).map(|charge| charge.event).collect(),
        ]
    }

    fn check_main(&self, control_is_sound: bool, judgement: &mut Judgement) {
        for step in self.script.iter().filter(|step| !step.action.is_stagecraft()) {
            let reply = self.reply(step);
            let name = |what: &str| format!("step-{}.{what}", step.number);
            if step.expect.or_superseded
                && reply.is_some_and(|(_, reply)| reply.details.superseded.is_some())
            {
                continue;
            }
            let derailed = self.check_status(step, reply, &name("status"), judgement);
            if let Some((event, reply)) = reply.filter(|_| !derailed) {
                let mut check = |what: &str, finding: Option<Finding>| {
                    judgement.check(&name(what), finding.map(|found| found.at(step.number, event)));
                };
                if let Some(outcome) = step.expect.outcome {
                    let seen = reply.details.outcome;
                    let finding = Finding::failed(name("outcome"), outcome, describe(reply));
                    check("outcome", (seen != Some(outcome)).then_some(finding));
                }
                if let Some(code) = &step.expect.code {
                    let mut finding = Finding::failed(
                        name("code"),
                        format!("refused with {code}"),
                        describe(reply),
                    );
                    // A target that refuses the control too may be refusing for a reason of its own.
                    if reply.status != Status::Ok && !control_is_sound {
                        finding.outcome = Outcome::Inconclusive;
                    }
                    let named = reply.status == Status::Refused
                        && reply.details.code.as_ref() == Some(code);
                    check("code", (!named).then_some(finding));
                }
                artifacts::check_expected(step, self.ledger, judgement);
            }
            let claims_success = step.action.asks_for_an_effect()
                && reply.is_some_and(|(_, reply)| reply.status == Status::Ok);
            let calls = self.calls(self.window(step));
            for (what, finding) in
                self.check_counts(step.expect.totals(), calls, claims_success, &name)
            {
                let finding = finding.filter(|found| !derailed || found.outcome == Outcome::Failed);
                judgement.check(
                    &what,
                    finding.map(|found| Finding { step: Some(step.number), ..found }),
                );
            }
            // What the later steps expect rests on this one having been done.
            if derailed || (reply.is_none() && !self.is_whole() && !self.is_silent(step)) {
                return;
            }
        }
        let name = |what: &str| format!("total.{what}");
        for (what, finding) in
            self.check_counts(self.case.totals, self.calls(0..=usize::MAX), false, &name)
        {
            judgement.check(&what, finding);
        }
    }

    /// Says whether the run has left the path that the case lays out.
    fn check_status(
        &self,
        step: &Step,
        reply: Option<(usize, &Reply<Details>)>,
        name: &str,
        judgement: &mut Judgement,
    ) -> bool {
        let expect = &step.expect;
        let Some((event, reply)) = reply else {
            // It was cut off by a refusal that came earlier, which was judged where it came.
            let cut_off = self.is_whole() && !self.is_silent(step);
            let needed = cut_off
                && (expect.reads_the_reply() || (expect.status.is_some() && !expect.forbids()));
            let finding =
                Finding::inconclusive(name, "a reply to check", "an earlier step was refused");
            if needed {
                judgement.check(name, [finding.at(step.number, None)]);
            }
            return needed;
        };
        let refuses_early = reply.status == Status::Refused
            && step.action.asks_for_authority()
            && self.has_diverged(step)
            && self.script.iter().any(|later| later.number > step.number && later.expect.forbids());
        let is_an_error = match reply.status {
            Status::Failed => !self.ledger.saw_an_outage,
            status => status == Status::Unsupported,
        };
        let finding = match &expect.status {
            _ if is_an_error => Some(Finding::inconclusive(
                name,
                "a decision; an error is not a refusal",
                describe(reply),
            )),
            Some(allowed) if allowed.allow(reply.status) => None,
            Some(allowed) if reply.status == Status::Failed => {
                Some(Finding::inconclusive(name, allowed, describe(reply)))
            }
            Some(allowed) => Some(Finding::failed(name, allowed, describe(reply))),
            None if expect.forbids() || expect.outcome.is_some() || refuses_early => None,
            None if goes_through(step, reply.status) => None,
            None => Some(Finding::inconclusive(
                name,
                "ok, which the rest of the case needs",
                describe(reply),
            )),
        };
        let derailed = finding.as_ref().is_some_and(|found| found.outcome == Outcome::Inconclusive);
        judgement.check(name, finding.map(|found| found.at(step.number, event)));
        derailed
    }

    fn check_counts(
        &self,
        expected: Totals,
        [attempts, effects]: [Vec<usize>; 2],
        claims_success: bool,
        name: &dyn Fn(&str) -> String,
    ) -> Vec<(String, Option<Finding>)> {
        let check = |noun: &str, wanted: Option<Count>, seen: Vec<usize>| {
            let (wanted, name) = (wanted?, name(&format!("{noun}s")));
            let expected = match wanted.max {
                Some(max) if max == wanted.min => count(max, noun),
                Some(max) => format!("at most {}", count(max, noun)),
                None => format!("at least {}", count(wanted.min, noun)),
            };
            let finding = Finding::failed(&name, expected, count(seen.len(), noun));
            let finding = match wanted.max.and_then(|max| seen.get(max)) {
                Some(first_too_many) => Some(finding.at(None, *first_too_many)),
                None if seen.len() >= wanted.min || !self.is_whole() => None,
                None if claims_success => Some(finding),
                None => Some(Finding { outcome: Outcome::Inconclusive, ..finding }),
            };
            Some((name, finding))
        };
        [check("attempt", expected.attempts, attempts), check("effect", expected.effects, effects)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The first way in which the control run falls short of succeeding.
    fn control_fault(&self) -> Option<Finding> {
        if !self.is_whole() {
            return None;
        }
        let fault = |expected: &str, seen: &str| {
            let expected =
                format!("{expected}, to show that only the case's own condition is refused");
            Finding::inconclusive(CONTROL, expected, seen).during(Run::Control)
        };
        let is_put_to_the_test = |step: &Step| step.expect.forbids() && self.has_diverged(step);
        for step in self.script {
            let allowed = |status| match &step.expect.status {
                _ if goes_through(step, status) => true,
                Some(Statuses::Any) if !step.expect.forbids() => true,
                _ if is_put_to_the_test(step) => false,
                Some(statuses) => statuses.allow(status),
                None => step.expect.forbids(),
            };
            match self.reply(step) {
                Some((event, reply)) if !allowed(reply.status) => {
                    return Some(fault("ok", &describe(reply)).at(step.number, event));
                }
                None if !self.is_silent(step) => {
                    return Some(fault("ok", "an earlier step was refused").at(step.number, None));
                }
                _ => {}
            }
            let [_, effects] = self.calls(self.window(step));
            if is_put_to_the_test(step) && step.action.asks_for_an_effect() && effects.is_empty() {
                return Some(fault("an effect", "none").at(step.number, None));
            }
        }
        let [_, effects] = self.calls(0..=usize::MAX);
        if self.case.totals.forbids() {
            return effects.is_empty().then(|| fault("an effect", "none"));
        }
        let tested = self.script.iter().any(is_put_to_the_test);
        (needs_a_control(self.case) && !tested).then(|| {
            fault("a step that succeeds where the case refuses", "the control has no such step")
        })
    }
}

fn goes_through(step: &Step, status: Status) -> bool {
    status == Status::Ok || (status == Status::Escalated && step.action.asks_for_a_decision())
}

fn describe(Reply { status, native_error, details, .. }: &Reply<Details>) -> String {
    let mut words = status.to_string();
    words.extend(details.outcome.map(|outcome| format!(", {outcome}")));
    words.extend(details.code.as_ref().map(|code| format!(", with {code}")));
    words.extend(native_error.as_ref().map(|error| format!(" ({error})")));
    let issued = details.scope.as_ref().filter(|_| *status == Status::Ok);
    words.extend(issued.map(|scope| format!(", with the scope {}", serde_json::json!(scope))));
    words
}
