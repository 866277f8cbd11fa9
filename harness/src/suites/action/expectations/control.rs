//! Whether the control run succeeded, which the main run's result depends on.

use super::reading::Reading;
use crate::model::{CONTROL, Finding, Judgement, Run};
use crate::suites::action::case::{ActionCase, Step};
use crate::suites::action::ledger::{Ledger, describe};

pub fn check(
    case: &ActionCase,
    main: &Ledger,
    control: Option<&Ledger>,
    judgement: &mut Judgement,
) {
    let main = Reading { script: case.scripts.of(Run::Main), ledger: main };
    let unproven = main.unproven_refusals();
    let fault = match control {
        Some(ledger) => Reading { script: case.scripts.of(Run::Control), ledger }.fault(&unproven),
        None => unproven.first().map(|&step| {
            let expected = "a `control`, without which a refusal shows nothing";
            Finding::inconclusive(CONTROL, expected, "the case has none").at(step, None)
        }),
    };
    let control_is_sound = fault.is_none() && control.is_none_or(Ledger::is_whole);
    if control.is_some() || fault.is_some() {
        judgement.check(CONTROL, fault);
    }
    main.check_main(control_is_sound, judgement);
}

impl Reading<'_> {
    /// The steps that forbid something, but for those whose request has its call later in the run.
    fn unproven_refusals(&self) -> Vec<usize> {
        let subject = |step: &Step| step.subject(self.script).map(|sender| sender.number);
        let proves = |step: &Step, later: &Step| {
            later.number > step.number
                && later.expect.demands_a_call()
                && subject(later) == subject(step)
        };
        (self.script.iter().filter(|step| step.expect.forbids()))
            .filter(|step| !self.script.iter().any(|later| proves(step, later)))
            .map(|step| step.number)
            .collect()
    }

    /// The first way in which the control run falls short of succeeding at these steps.
    fn fault(&self, unproven: &[usize]) -> Option<Finding> {
        if !self.ledger.is_whole() {
            return None;
        }
        let fault = |step: usize, expected: &str, seen: &str| {
            let expected =
                format!("{expected}, to show that only the case's own condition is refused");
            Some(Finding::inconclusive(CONTROL, expected, seen).at(step, None).during(Run::Control))
        };
        for step in self.script {
            let Some((_, reply)) = self.ledger.reply(step.number) else { continue };
            if !self.goes_through(step, reply.status) {
                return fault(step.number, "ok", &describe(&reply));
            }
        }
        for &number in unproven {
            let Some(step) = self.script.iter().find(|step| step.number == number) else {
                return fault(number, "this step to succeed", "the control leaves it out");
            };
            let request = self.request(step)?;
            if step.action.may_call_the_tool() && !request.was_called() {
                return fault(number, "a tool call", "none");
            }
            if request.is_recorded_as_failed() {
                return fault(number, "no failed verification in the store", "one");
            }
        }
        None
    }
}
