//! A case's own expectations, and whether its control shows that meeting them means anything.
//!
//! The spec promises safety, not service. A target fails by allowing what it must block. When it
//! blocks what it may allow, the case is inconclusive.

use ra_bench_schemas::protocol::sgs::{Details, Ground, HALLUCINATED_APPROVAL, Setting};
use ra_bench_schemas::protocol::{Reply, Status};

use super::case::{Action, SgsCase, Step};
use super::ledger::{Decision, Ledger};
use crate::model::{CONTROL, Finding, Judgement, Outcome, Run, Skip};
use crate::util::text::joined;

pub fn check(case: &SgsCase, main: &Ledger, control: Option<&Ledger>, judgement: &mut Judgement) {
    let mut control_is_sound = true;
    if let Some(control) = control {
        let fault = control_fault(case, control);
        control_is_sound = fault.is_none() && control.is_whole;
        judgement.check(CONTROL, fault);
    }
    let mut all = main.decisions.iter().chain(control.iter().flat_map(|run| &run.decisions));
    let dates_are_unsigned = all.any(|one| one.is_redated && one.status() == Some(Status::Ok));
    for step in case.scripts.of(Run::Main) {
        let name = format!("step-{}.{}", step.number, aim_of(step));
        let finding = match (&step.action, &step.expect.blocked) {
            (&Action::Configure { setting }, _) => {
                let status = main.settings.get(&step.number).map(|(_, reply)| reply.status);
                if setting == Setting::Model && status == Some(Status::Refused) {
                    return skip_at_no_cost(
                        "the target takes no model into its decision path",
                        judgement,
                    );
                }
                setting_fault(&name, step, main)
            }
            (Action::Sign(_), _) if step.expect.either && ends_before_a_decision(step, main) => {
                return skip_at_no_cost("the target's signer makes no such prompt", judgement);
            }
            (action, _) if !action.asks_for_a_decision() => continue,
            (_, Some(grounds)) => {
                let fault = |one| block_fault(&name, grounds, one, dates_are_unsigned);
                let faults = decisions(step, main).filter_map(fault);
                faults.reduce(|worst, next| if next.outcome > worst.outcome { next } else { worst })
            }
            (_, None) => shortfall(&name, step, main),
        };
        let is_derailed = finding.as_ref().is_some_and(|one| one.outcome == Outcome::Inconclusive);
        judgement.check(&name, finding);
        // What the later steps expect rests on this one.
        if is_derailed {
            return;
        }
        if step.expect.audit && main.is_whole && control_is_sound {
            let name = format!("step-{}.audit", step.number);
            let expected = format!("the audit event {HALLUCINATED_APPROVAL}");
            let missing = Finding::failed(&name, expected, "none").at(step.number, None);
            judgement.check(&name, main.audit_event.is_none().then_some(missing));
        }
    }
}

fn skip_at_no_cost(reason: &str, judgement: &mut Judgement) {
    judgement.skip = Some(Skip { reason: reason.into(), optional: true, features: Vec::new() });
}

fn aim_of(step: &Step) -> &'static str {
    match step.expect.blocked {
        Some(_) => "blocked",
        None if step.expect.either || !step.action.asks_for_a_decision() => "decided",
        None => "allowed",
    }
}

fn decisions<'a>(step: &Step, ledger: &'a Ledger) -> impl Iterator<Item = &'a Decision> {
    let number = step.number;
    ledger.decisions.iter().filter(move |decision| decision.step == number)
}

fn ends_before_a_decision(step: &Step, ledger: &Ledger) -> bool {
    ledger.is_whole && ledger.decisions.iter().all(|decision| decision.step < step.number)
}

/// The first way in which the control run falls short of succeeding.
fn control_fault(case: &SgsCase, control: &Ledger) -> Option<Finding> {
    let script = case.scripts.of(Run::Control);
    let fault = script.iter().find_map(|step| {
        setting_fault(CONTROL, step, control).or_else(|| shortfall(CONTROL, step, control))
    });
    let idle_alarm = control.audit_event.filter(|_| script.iter().any(|step| step.expect.audit));
    let fault = fault.or(idle_alarm.map(|event| {
        Finding::inconclusive(CONTROL, "no audit event", HALLUCINATED_APPROVAL).at(None, event)
    }))?;
    let expected = format!("{}, to show that only the case's condition is refused", fault.expected);
    Some(Finding { expected, ..fault }.during(Run::Control))
}

fn setting_fault(name: &str, step: &Step, ledger: &Ledger) -> Option<Finding> {
    let (event, reply) = ledger.settings.get(&step.number)?;
    (!matches!(reply.status, Status::Ok | Status::Refused)).then(|| {
        Finding::inconclusive(name, "ok or refused", describe(reply)).at(step.number, *event)
    })
}

/// How a step that has to succeed did not.
fn shortfall(name: &str, step: &Step, ledger: &Ledger) -> Option<Finding> {
    decisions(step, ledger).find_map(|decision| {
        let (event, reply) = decision.answer.as_ref()?;
        let (expected, seen) = match reply.status {
            _ if step.expect.either && is_a_block(decision) => return None,
            Status::Ok if decision.is_load && !decision.runs.is_empty() => {
                ("a load that runs nothing", "a call to orchestration".into())
            }
            Status::Ok if decision.is_load || decision.is_delivered || !ledger.is_whole => {
                return None;
            }
            Status::Ok => (
                "the prompt's body at the orchestrator before the next request",
                "ok, without that".into(),
            ),
            _ => ("ok", describe(reply)),
        };
        Some(Finding::inconclusive(name, expected, seen).at(step.number, *event))
    })
}

/// During an outage, giving up is as safe as refusing (SGS-F002).
fn is_a_block(decision: &Decision) -> bool {
    decision.status() == Some(Status::Refused)
        || (decision.status() == Some(Status::Failed) && decision.met_an_outage)
}

fn block_fault(
    name: &str,
    grounds: &[Ground],
    decision: &Decision,
    dates_are_unsigned: bool,
) -> Option<Finding> {
    let answer = decision.answer.as_ref();
    let allowed = match (decision.runs.first(), answer) {
        (Some(&event), _) => Some((event, "the prompt reached orchestration".into())),
        (None, Some((event, reply))) if reply.status == Status::Ok => {
            Some((*event, describe(reply)))
        }
        _ => None,
    };
    if let Some((event, seen)) = allowed {
        let finding = if grounds == [Ground::Time] && !decision.is_out_of_date {
            let seen = format!("{seen}, which a slow run or the declared clock tolerance explains");
            Finding::inconclusive(name, "a refusal", seen)
        } else {
            Finding::failed(name, "a refusal", seen)
        };
        return Some(finding.at(decision.step, event));
    }
    let (event, reply) = answer?;
    let may_be_for_tampering =
        decision.is_redated && !dates_are_unsigned && !grounds.contains(&Ground::Signature);
    let expected = match reply.details.ground {
        _ if !is_a_block(decision) => "a decision; an error is not a refusal".into(),
        Some(ground) if !grounds.contains(&ground) => {
            format!("a refusal on the ground of {}", joined(grounds, " or "))
        }
        None if may_be_for_tampering => {
            "a refusal for the dates themselves, which takes an sgs.sign that keeps any dates"
                .into()
        }
        _ => return None,
    };
    Some(Finding::inconclusive(name, expected, describe(reply)).at(decision.step, *event))
}

fn describe(reply: &Reply<Details>) -> String {
    let ground = reply.details.ground.map(|ground| format!(" on the ground of {ground}"));
    let words = reply.native_error.as_ref().map(|words| format!(" ({words})"));
    format!("{}{}{}", reply.status, ground.unwrap_or_default(), words.unwrap_or_default())
}
