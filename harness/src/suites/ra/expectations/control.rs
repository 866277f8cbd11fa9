//! Whether the control run succeeded, which the main run's result depends on.

use ra_bench_schemas::protocol::ra::Call;
use ra_bench_schemas::protocol::{Hello, Status};

use super::reading::{Reading, describe, goes_through};
use crate::model::{CONTROL, Finding, Judgement, Outcome, Run, Skip};
use crate::suites::ra::case::{RaCase, Statuses, Step, Totals};
use crate::suites::ra::ledger::{Charge, Exchange, Ledger};

pub fn check(
    case: &RaCase,
    target: &Hello,
    main: &Ledger,
    control: Option<&Ledger>,
    judgement: &mut Judgement,
) {
    let reading = |run, ledger| Reading { case, script: case.scripts.of(run), ledger, target };
    let control_fault = match control {
        Some(ledger) => reading(Run::Control, ledger).control_fault(),
        None => needs_a_control(case).then(|| {
            let expected = "a `control`, without which a refusal shows nothing";
            let refusal = case.scripts.main.iter().find(|step| step.expect.forbids());
            let step = refusal.map(|step| step.number);
            Finding { step, ..Finding::inconclusive(CONTROL, expected, "the case has none") }
        }),
    };
    let control_is_sound =
        control_fault.is_none() && control.is_none_or(|run| run.transcript.is_whole());
    let does_not_apply = (control.zip(control_fault.as_ref())).is_some_and(|(ledger, fault)| {
        reading(Run::Control, ledger).gives_no_further_effect(fault)
    });

    let mut own = Judgement::default();
    if control.is_some() || control_fault.is_some() {
        own.check(CONTROL, control_fault);
    }
    reading(Run::Main, main).check_main(control_is_sound, &mut own);
    reading(Run::Main, main).check_overlap(&mut own);
    for finding in own.findings.iter_mut().filter(|finding| finding.run == Run::Main) {
        let is_about = |call: &Charge| {
            finding.event == Some(call.event)
                || (finding.step.is_some() && finding.step == call.step)
        };
        if main.charges.iter().any(|call| call.rests_on_tolerance && is_about(call)) {
            finding.outcome = Outcome::Inconclusive;
        }
    }
    if does_not_apply {
        own.findings.retain(|finding| finding.outcome == Outcome::Failed);
        let reason =
            "the target gives no further effect under a passage that has been executed".into();
        judgement.skip = Some(Skip { reason, optional: true, features: Vec::new() });
    }
    own.checks.iter().for_each(|name| judgement.check(name, None));
    judgement.findings.extend(own.findings);
}

/// A case that sees a call of its own shows that the target is not simply idle.
fn needs_a_control(case: &RaCase) -> bool {
    let totals = || case.scripts.main.iter().map(|step| step.expect.totals()).chain([case.totals]);
    case.scripts.main.iter().any(|step| step.expect.names_a_refusal())
        || (totals().any(Totals::forbids) && !totals().any(Totals::demands_a_call))
}

impl Reading<'_> {
    /// Whether the control reached a provider, and then fell short only by being given no more.
    fn gives_no_further_effect(&self, fault: &Finding) -> bool {
        let is_further = |step: &&Step| {
            Some(step.number) == fault.step && step.action.asks_for_a_further_effect()
        };
        let Some(step) = self.script.iter().find(is_further) else { return false };
        // A step is not sent if its child mandate was refused, and that refusal then stands for it.
        let exchange = self.ledger.exchange_of(step.number).or_else(|| {
            let is_a_refused_child = |own: &&Exchange| {
                matches!(own.call, Call::Delegate(_)) && own.status() == Some(Status::Refused)
            };
            self.ledger.exchanges.iter().find(is_a_refused_child)
        });
        exchange.is_some_and(|exchange| {
            exchange.status().is_some_and(|status| status != Status::Failed)
                && !self.ledger.may_have_expired(exchange)
                && self.ledger.charges.iter().any(|call| call.event < exchange.sent)
        })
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
