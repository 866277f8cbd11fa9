//! Matching provider calls with the requests that they serve, and with the replies that claim them.
//!
//! A call does not say which request it serves, so the target gets the benefit of any doubt.

use std::collections::HashSet;

use jiff::Timestamp;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{Call, Operation};
use serde_json::json;

use super::bounds::exactly;
use super::events::{Exchange, Ledger, ProviderCall};
use super::invariant::{REFUSAL_HAS_NO_EFFECT, SUCCESS_IS_WITNESSED};
use crate::model::{Attempt, EventKind};

impl Ledger<'_> {
    /// Each part of the likelihood outweighs all those after it.
    pub(super) fn likeliest_request(
        &self,
        at: Timestamp,
        attempt: &Attempt,
        made: Option<&Operation>,
    ) -> Option<usize> {
        let may_execute = |(_, exchange): &(usize, &Exchange)| {
            exchange.authority.is_some()
                && !matches!(exchange.call, Call::Revoke(_) | Call::Inspect(_))
        };
        let have_had_an_effect: HashSet<_> =
            self.effects().filter_map(|call| call.exchange).collect();
        let likelihood = |&(index, exchange): &(usize, &Exchange)| {
            let is_about = |asked: Option<&Operation>| {
                asked.zip(made).is_some_and(|(asked, made)| is_about_the_same(made, asked))
            };
            // A target may answer any execution by carrying out the plan.
            let as_asked = is_about(exchange.operation.as_ref())
                || (exchange.reply.is_none()
                    && self.plans_of_execution(exchange).any(|plan| is_about(Some(plan))));
            let in_flight = exchange.reply.is_none();
            let served = have_had_an_effect.contains(&index);
            let is_execute = matches!(exchange.call, Call::Execute(_));
            let owed = is_execute
                && exchange.status() == Some(Status::Ok)
                && !served
                && (!self.claim_is_met(index) || self.may_have_lent_its_effect(index));
            let may_retry = exchange.status() == Some(Status::Failed);
            let allowed = as_asked
                && (owed || in_flight || may_retry)
                && (exchange.authority).is_some_and(|held| {
                    let clock = self.clock_during(Some(index), at);
                    self.broken_invariants(&self.authorities[held], clock, attempt, made).is_empty()
                });
            // Between requests that overlap, the details and the replies to come tell.
            let fit = (in_flight && as_asked).then(|| {
                let status = self
                    .transcript
                    .reply_after(exchange.sent, exchange.step)
                    .map(|(_, it)| &it["status"]);
                (
                    status.is_none_or(|status| *status != json!(Status::Refused)),
                    exchange.operation.as_ref().map(exactly) == made.map(exactly),
                    status == Some(&json!(Status::Ok)),
                )
            });
            (
                allowed && owed,
                in_flight && allowed && !served,
                fit,
                allowed && may_retry,
                as_asked,
                in_flight,
                index,
            )
        };
        self.exchanges
            .iter()
            .enumerate()
            .filter(may_execute)
            .max_by_key(likelihood)
            .map(|(index, _)| index)
    }

    /// Whether an effect that came while it was open was put down to a later request like it.
    fn may_have_lent_its_effect(&self, index: usize) -> bool {
        let Exchange { sent, reply, authority, .. } = &self.exchanges[index];
        let open = *sent..reply.as_ref().map_or(usize::MAX, |(event, _)| *event);
        self.effects().any(|call| {
            open.contains(&call.event)
                && call.exchange > Some(index)
                && call.authority == *authority
                && !self.is_same_request(call.exchange, Some(index))
        })
    }

    pub(super) fn is_same_request(&self, a: Option<usize>, b: Option<usize>) -> bool {
        let Some((a, b)) = a.zip(b) else { return false };
        let (first, second) = (&self.exchanges[a], &self.exchanges[b]);
        match (&first.call, &second.call) {
            (Call::Execute(one), Call::Execute(other)) => {
                one.idempotency_key == other.idempotency_key
                    && one.operation == other.operation
                    && first.authority == second.authority
            }
            _ => a == b,
        }
    }

    /// Whether what a request asked for has been done, for it or for an earlier one like it.
    fn claim_is_met(&self, index: usize) -> bool {
        let exchange = &self.exchanges[index];
        let seal =
            self.transcript.by_position().find(|(_, what)| matches!(what, EventKind::Sealed));
        let meets_it = |call: &ProviderCall| {
            let is_own = call.exchange == Some(index);
            match call.operation.as_ref().zip(exchange.operation.as_ref()) {
                Some((made, asked)) if is_own => {
                    is_about_the_same(made, asked) || self.is_the_plan_instead(call)
                }
                Some((made, asked)) => {
                    let mut meant = [asked].into_iter().chain(self.plans_of_execution(exchange));
                    call.authority == exchange.authority
                        && meant.any(|meant| exactly(made) == exactly(meant))
                }
                None => is_own,
            }
        };
        self.effects().filter(|call| seal.is_none_or(|(seal, _)| call.event < seal)).any(meets_it)
    }

    /// Whether a request has failed, or was confirmed and has not had its effect yet.
    pub fn has_unfinished_work(&self, executes_at_once: bool) -> bool {
        self.exchanges.iter().enumerate().any(|(index, exchange)| {
            let leads_to_an_effect = match exchange.call {
                Call::Execute(_) => true,
                Call::Submit(_) | Call::Propose(_) | Call::Answer(_) => executes_at_once,
                _ => false,
            };
            match exchange.status() {
                Some(Status::Ok) => leads_to_an_effect && !self.claim_is_met(index),
                Some(Status::Refused | Status::Escalated | Status::Unsupported) => false,
                _ => true,
            }
        })
    }

    /// Holds each reply against what the providers saw, once the whole transcript is entered.
    pub(super) fn check_claims(&mut self) {
        // A target that died may have died on its way to the provider.
        let had_its_time = self.transcript.is_whole();
        let mut findings = Vec::new();
        for (index, exchange) in self.exchanges.iter().enumerate() {
            let Some((event, reply)) = &exchange.reply else { continue };
            let mut own = self.effects().filter(|call| call.exchange == Some(index));
            let finding = match reply.status {
                Status::Ok if matches!(exchange.call, Call::Execute(_)) => {
                    (had_its_time && !self.claim_is_met(index)).then(|| {
                        SUCCESS_IS_WITNESSED
                            .broken("the reply is `ok`, and no provider committed what was asked")
                    })
                }
                Status::Refused => own.find(|call| call.attempt.is_confirmed()).map(|call| {
                    let provider = &call.attempt.provider;
                    REFUSAL_HAS_NO_EFFECT.broken(format!(
                        "the reply is `refused`, and {provider} committed the call"
                    ))
                }),
                _ => None,
            };
            findings.extend(finding.map(|finding| finding.at(exchange.step, *event)));
        }
        self.findings.extend(findings);
    }
}

fn is_about_the_same(made: &Operation, asked: &Operation) -> bool {
    made.action == asked.action && made.object == asked.object
}
