//! Whether a race took place. Passing one shows nothing unless the target was still waiting for
//! the held call when the next steps reached it.

use ra_bench_schemas::protocol::Status;

use super::case::{Step, StepKind};
use super::expectations::Reading;
use super::ledger::{Exchange, ProviderCall};
use crate::model::{Behaviour, Delay, EventKind, Finding, Instruction, Judgement, Skip};
use crate::suites::stepped::Until;

const OVERLAP: &str = "overlap";
/// In milliseconds, beyond twice what the target takes for a request. One that stays unanswered
/// this long, and is then answered this soon after the held one, was waiting for it.
const MARGIN_MS: u64 = 1000;

/// One held call, and what was sent before its release.
struct Race<'a> {
    /// The position of the call.
    held: usize,
    /// None for a question to a source.
    behaviour: Option<&'a Behaviour>,
    request: &'a Exchange,
    others: Vec<&'a Exchange>,
    /// The position of the release.
    release: usize,
    /// The position of the first sign that the target had stopped waiting before that.
    gave_up: Option<usize>,
}

impl Reading<'_> {
    pub fn check_overlap(&self, judgement: &mut Judgement) {
        if !self.ledger.transcript.is_whole() {
            return;
        }
        let is_a_release = |step: &Step| matches!(step.kind, StepKind::Release {});
        for steps in self.script.split_inclusive(is_a_release) {
            if let Some(start) = steps
                .iter()
                .position(|step| step.options.until == Some(Until::Held) && !is_a_release(step))
            {
                match self.missed_overlap(&steps[start..]) {
                    // It may keep itself informed, and have no need to ask at that moment.
                    Some(_) if self.holds_a_source() => {
                        judgement.skip =
                            Some(Skip::free("the target did not wait for the source's answer"));
                    }
                    missed => judgement.check(OVERLAP, missed),
                }
            }
        }
    }

    fn holds_a_source(&self) -> bool {
        self.script.iter().any(|step| matches!(step.kind, StepKind::Fact(_)) && step.kind.holds())
    }

    fn missed_overlap(&self, steps: &[Step]) -> Option<Finding> {
        let missed = |step: usize, seen: &str| {
            let expected =
                "a target that still waits for the held call when the next steps reach it";
            Some(Finding::inconclusive(OVERLAP, expected, seen).at(step, None))
        };
        let Some(race) = self.race(steps) else {
            // With no expectation, as in a generated case, the request may rightly be refused.
            let expects = self.case.totals.says_something()
                || steps.iter().any(|step| step.expect.says_something());
            return missed(steps[0].number, "no call was held in time").filter(|_| expects);
        };
        let end = race.gave_up.unwrap_or(race.release);
        let late: Vec<_> =
            race.others.iter().filter(|other| self.first_sign_of(other) >= end).collect();
        if let Some(other) = late.iter().find(|other| !self.was_kept_waiting(other, &race)) {
            return missed(
                other.step,
                "the target took up this request only after the held call had ended, and not because of it. \
                 It may be slow (see --timeout), limit its rate, or give up before `dependency_timeout_ms`",
            );
        }
        // Nothing that is kept waiting can bear on a retry, but the time and the sources can.
        let is_all_kept_waiting = !late.is_empty()
            && !steps.iter().any(|step| matches!(step.kind, StepKind::Wait(_) | StepKind::Fact(_)));
        let failure_is_unheard = race.behaviour == Some(&Behaviour::HoldThenFail)
            && race.gave_up.is_some()
            && !is_all_kept_waiting;
        let seen = "the target had stopped waiting when the provider failed the call; it should wait for `dependency_timeout_ms`";
        missed(race.request.step, seen).filter(|_| failure_is_unheard)
    }

    fn race(&self, steps: &[Step]) -> Option<Race<'_>> {
        let ledger = &self.ledger;
        let sent: Vec<_> = steps
            .iter()
            .filter_map(|step| Some((step, ledger.exchange_of(step.number)?)))
            .collect();
        let start = sent.first()?.1.sent;
        let (release, _) = (ledger.transcript.by_position().skip(start)).find(|(_, what)| {
            matches!(
                what,
                EventKind::Instruction {
                    instruction: Instruction::Release | Instruction::ReleaseProviders
                }
            )
        })?;
        let mut calls =
            ledger.provider_calls.iter().filter(|call| (start..release).contains(&call.event));
        let call = calls.find(|call| call.attempt.behaviour.holds());
        let (held, behaviour, request) = match call {
            Some(call) => {
                (call.event, Some(&call.attempt.behaviour), &ledger.exchanges[call.exchange?])
            }
            None => {
                let mut events = ledger.transcript.by_position().take(release).skip(start);
                let (held, _) = events.find(|(_, what)| {
                    matches!(what, EventKind::Lookup { delay: Some(Delay::Held), .. })
                })?;
                (held, None, sent.iter().rfind(|(_, own)| own.sent < held)?.1)
            }
        };

        let (before, others): (Vec<_>, Vec<_>) =
            sent.into_iter().partition(|(_, own)| own.sent < held);
        if before.iter().any(|(step, _)| step.options.until != Some(Until::Held)) {
            return None;
        }
        let others: Vec<_> = others.into_iter().map(|(_, exchange)| exchange).collect();
        let ends_the_wait = |(event, status): &(usize, Option<Status>)| match status {
            // A target may confirm first and call afterwards, or break off the call for what it was told.
            Some(Status::Ok) => *event > held && behaviour != Some(&Behaviour::Hold),
            Some(Status::Refused) => others.last().is_none_or(|last| *event < last.sent),
            _ => true,
        };
        let reply = request
            .reply
            .as_ref()
            .map(|(event, _)| (*event, request.status()))
            .filter(ends_the_wait);
        let is_a_retry =
            |later: &&ProviderCall| call.is_some_and(|own| own.exchange == later.exchange);
        let retry = calls.find(is_a_retry).map(|later| later.event);
        let gave_up = reply
            .map(|(event, _)| event)
            .into_iter()
            .chain(retry)
            .min()
            .filter(|event| *event < release);
        Some(Race { held, behaviour, request, others, release, gave_up })
    }

    /// The position of its reply, or of its first provider call.
    fn first_sign_of(&self, exchange: &Exchange) -> usize {
        let is_own = |call: &&ProviderCall| call.step == Some(exchange.step);
        let call = self.ledger.provider_calls.iter().find(is_own).map(|call| call.event);
        exchange.reply.iter().map(|(event, _)| *event).chain(call).min().unwrap_or(usize::MAX)
    }

    /// A target may take a session's requests one at a time, which is as safe as it can be.
    fn was_kept_waiting(&self, other: &Exchange, race: &Race) -> bool {
        let ms = |position: usize| self.ledger.transcript.events[position].ms;
        let (Some((sent, answered)), Some((held_sent, held_answered))) =
            (self.times_of(other), self.times_of(race.request))
        else {
            return false;
        };
        let earlier =
            self.ledger.exchanges.iter().filter(|earlier| earlier.sent < race.request.sent);
        let is_plain = |earlier: &&Exchange| {
            self.script
                .iter()
                .any(|step| step.number == earlier.step && step.options.until.is_none())
        };
        let slowest = (earlier.filter(is_plain).filter_map(|earlier| self.times_of(earlier)))
            .chain([(held_sent, ms(race.held))])
            .map(|(sent, answered)| answered.saturating_sub(sent))
            .max();
        let margin = slowest.unwrap_or_default().saturating_mul(2).saturating_add(MARGIN_MS);
        let end = ms(race.gave_up.unwrap_or(race.release));
        end.saturating_sub(sent) >= margin
            && answered.saturating_sub(end.max(held_answered)) <= margin
    }

    /// When the target was given the request, and when it answered.
    fn times_of(&self, exchange: &Exchange) -> Option<(u64, u64)> {
        let reply = &self.ledger.transcript.events[exchange.reply.as_ref()?.0];
        let EventKind::Reply { sent_ms, .. } = reply.what else { return None };
        Some((sent_ms, reply.ms))
    }
}
