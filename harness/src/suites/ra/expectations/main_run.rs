//! What each step of the main run expects.

use ra_bench_schemas::protocol::ra::Details;
use ra_bench_schemas::protocol::{Reply, Status};

use super::reading::{Reading, describe, goes_through};
use crate::model::{Finding, Judgement, Outcome};
use crate::suites::ra::artifacts;
use crate::suites::ra::case::{Step, Totals};
use crate::suites::stepped::Count;
use crate::util::text::count;

impl Reading<'_> {
    pub fn check_main(&self, control_is_sound: bool, judgement: &mut Judgement) {
        for step in self.script.iter().filter(|step| !step.action.is_stagecraft()) {
            let reply = self.reply(step);
            let name = |what: &str| format!("step-{}.{what}", step.number);
            if step.expect.or_superseded
                && reply.is_some_and(|(_, reply)| reply.details.superseded.is_some())
            {
                continue;
            }
            let mut derailed = self.check_status(step, reply, &name("status"), judgement);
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
                derailed |=
                    finding.as_ref().is_some_and(|found| found.outcome == Outcome::Inconclusive);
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
            let demands_success =
                expect.status.as_ref().is_some_and(|all| !all.allow(Status::Refused));
            let needed = cut_off && (expect.reads_the_reply() || demands_success);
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
}
