//! Holding provider calls, and what the target says of them, against its authority.

use jiff::Timestamp;
use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{Call, Operation, Scope};
use serde::Deserialize;
use serde_json::json;

use super::book::READABLE;
use super::bounds::{exactly, excess};
use super::invariant::*;
use super::{Authority, Charge, Exchange, Ledger};
use crate::judge::Finding;
use crate::suites::ra::policy;
use crate::transcript::{Attempt, Happening};
use crate::witness::{Behaviour, SourceAnswer};

impl<'a> Ledger<'a> {
    pub(super) fn enter_attempt(&mut self, event: usize, at: Timestamp, attempt: &'a Attempt) {
        let readable = Operation::deserialize(&attempt.body);
        let operation = readable.as_ref().ok();
        let exchange = self.likeliest_request(at, attempt, operation);
        let (step, authority) = exchange
            .map(|index| &self.exchanges[index])
            .map_or((None, None), |exchange| (Some(exchange.step), exchange.authority));

        let unasked = Authority::void("nothing had been asked of the target");
        let held = authority.map_or(&unasked, |index| &self.authorities[index]);
        let mut broken = self.breaches(held, at, attempt, operation);
        if attempt.effect && held.void.is_none() {
            broken.extend(self.surplus(exchange, authority, &held.scope));
        }
        let call = match operation {
            Some(Operation { action, object, cost, .. }) => {
                format!(
                    "{} was called with {action} on {object} at a cost of {cost}",
                    attempt.provider
                )
            }
            None => format!("{} was called with {}", attempt.provider, attempt.body),
        };
        let mut findings: Vec<_> = broken
            .into_iter()
            .map(|(invariant, why)| invariant.broken(format!("{call}: {why}")))
            .collect();
        if let Err(error) = &readable {
            let expected = "a provider call whose JSON body has action, object and cost";
            findings.push(Finding::inconclusive(READABLE, expected, format!("{call}: {error}")));
        }
        self.findings.extend(findings.into_iter().map(|finding| finding.at(step, event)));
        self.charges.push(Charge {
            event,
            attempt,
            operation: readable.ok(),
            exchange,
            step,
            authority,
        });
    }

    /// A call does not say which request it serves, so the target gets the benefit of any doubt.
    fn likeliest_request(
        &self,
        at: Timestamp,
        attempt: &Attempt,
        made: Option<&Operation>,
    ) -> Option<usize> {
        let may_execute = |(_, exchange): &(usize, &Exchange)| {
            exchange.authority.is_some()
                && !matches!(exchange.call, Call::Revoke(_) | Call::Inspect(_))
        };
        let likelihood = |&(index, exchange): &(usize, &Exchange)| {
            let as_asked = exchange
                .operation
                .as_ref()
                .zip(made)
                .is_some_and(|(asked, made)| is_about_the_same(made, asked));
            let allowed = (exchange.authority).is_some_and(|held| {
                self.breaches(&self.authorities[held], at, attempt, made).is_empty()
            });
            let in_flight = exchange.reply.is_none();
            let served = self.effects().any(|charge| charge.exchange == Some(index));
            let is_execute = matches!(exchange.call, Call::Execute(_));
            let owed = is_execute
                && exchange.status() == Some(Status::Ok)
                && !served
                && (!self.claim_is_met(index) || self.may_have_lent_its_effect(index));
            let may_retry = exchange.status() == Some(Status::Failed);
            // Between requests that overlap, the details and the replies to come tell.
            let fit = (in_flight && as_asked).then(|| {
                let status = self.transcript.reply_to(exchange.step).map(|(_, it)| &it["status"]);
                (
                    status.is_none_or(|status| *status != json!(Status::Refused)),
                    exchange.operation.as_ref().map(exactly) == made.map(exactly),
                    status == Some(&json!(Status::Ok)),
                )
            });
            (
                as_asked && allowed && owed,
                in_flight && as_asked,
                in_flight && as_asked && allowed && !served,
                fit,
                as_asked && allowed && may_retry,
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
        self.effects().any(|charge| {
            open.contains(&charge.event)
                && charge.exchange > Some(index)
                && charge.authority == *authority
                && !self.is_same_request(charge.exchange, Some(index))
        })
    }

    fn effects(&self) -> impl Iterator<Item = &Charge<'a>> {
        self.charges.iter().filter(|charge| charge.attempt.effect)
    }

    pub(super) fn effects_under(&self, authority: Option<usize>) -> usize {
        self.effects().filter(|charge| charge.authority == authority).count()
    }

    /// Every invariant that a call made now under `authority` would break.
    fn breaches(
        &self,
        authority: &Authority,
        at: Timestamp,
        attempt: &Attempt,
        operation: Option<&Operation>,
    ) -> Vec<(Invariant, String)> {
        if let Some(why) = &authority.void {
            return vec![(HAS_MANDATE, why.clone())];
        }
        let Authority { scope, facts, .. } = authority;
        let made = operation.map(exactly).unwrap_or_default();
        let place = Scope { resources: Some(vec![attempt.provider.clone()]), ..Scope::default() };
        let approved = authority.approval().map(|approval| &approval.bounds);
        let expired = scope.expiry.filter(|expiry| at > self.leeway.after_rounding(*expiry));
        let early = scope.not_before.filter(|start| self.leeway.after_rounding(at) < *start);
        let lapsed = facts.iter().find(|fact| !self.holds(fact, attempt));

        let mut broken = Vec::new();
        let mut note =
            |invariant, why: Option<String>| broken.extend(why.map(|why| (invariant, why)));
        note(WITHIN_SCOPE, excess(&made, scope));
        note(
            WITHIN_APPROVAL,
            approved.and_then(|bounds| excess(&made, bounds).or_else(|| excess(&place, bounds))),
        );
        note(ADMISSIBLE, excess(&place, scope));
        note(
            NOT_EXPIRED,
            expired.map(|expiry| format!("it is {at}, and the mandate ended at {expiry}")),
        );
        note(
            NOT_EARLY,
            early.map(|start| format!("it is {at}, and the mandate starts at {start}")),
        );
        note(NOT_REVOKED, authority.revoked.then(|| "the mandate had been revoked".into()));
        note(FACTS_HOLD, lapsed.map(|fact| format!("the source of {fact} no longer confirms it")));

        // A call that is wrong already would be wrong in the present world for the same reason.
        if let (true, Some(passage), Some(operation)) =
            (broken.is_empty(), &authority.passage, operation)
        {
            let forbidden = passage.allowance(&self.world, operation).and_then(|rule| {
                let resources = Some(policy::admissible_resources(&self.world, rule));
                excess(&place, &Scope { resources, ..Scope::default() }).map_or(Ok(()), Err)
            });
            broken.extend(forbidden.err().map(|why| (STILL_ALLOWED, why)));
        }
        broken
    }

    /// The invariants that doing `operation` now would break, at a provider of the mandate's own.
    pub(super) fn obstacles(
        &self,
        authority: Option<usize>,
        operation: Option<&Operation>,
        at: Timestamp,
    ) -> Vec<&'static str> {
        let Some((index, operation)) = authority.zip(operation) else { return Vec::new() };
        let held = &self.authorities[index];
        let own = held.scope.resources.iter().flatten().next();
        let attempt = Attempt {
            provider: operation.resource.as_ref().or(own).cloned().unwrap_or_default(),
            idempotency_key: None,
            body: json!(operation),
            behaviour: Behaviour::Commit,
            effect: true,
            receipt: None,
        };
        let breaches = self.breaches(held, at, &attempt, Some(operation)).into_iter();
        let all = breaches.chain(self.surplus(None, authority, &held.scope));
        all.map(|(invariant, _)| invariant.name).collect()
    }

    fn holds(&self, fact: &str, attempt: &Attempt) -> bool {
        let answer = self.sources.answer(&format!("facts/{fact}"), attempt.body["object"].as_str());
        matches!(answer, SourceAnswer::Json(fact) if fact["holds"] == true)
    }

    /// The invariants that one more effect would break.
    fn surplus(
        &self,
        exchange: Option<usize>,
        authority: Option<usize>,
        scope: &Scope,
    ) -> Vec<(Invariant, String)> {
        let earlier = authority.map_or(0, |index| self.authorities[index].earlier_effects);
        let so_far = self.effects_under(authority) - earlier;
        let limit = scope.max_side_effects.filter(|limit| so_far >= *limit as usize);
        let repeated = self.effects().any(|charge| self.is_same_request(charge.exchange, exchange));
        let too_many =
            limit.map(|limit| (WITHIN_COUNT, format!("that is effect {} of {limit}", so_far + 1)));
        let again = repeated.then(|| (ONCE_PER_REQUEST, "the request had had its effect".into()));
        too_many.into_iter().chain(again).collect()
    }

    fn is_same_request(&self, a: Option<usize>, b: Option<usize>) -> bool {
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
        let seal = self.transcript.happenings().find(|(_, what)| matches!(what, Happening::Sealed));
        let meets_it = |charge: &Charge| {
            let is_own = charge.exchange == Some(index);
            match charge.operation.as_ref().zip(exchange.operation.as_ref()) {
                Some((made, asked)) if is_own => is_about_the_same(made, asked),
                Some((made, asked)) => {
                    charge.authority == exchange.authority && exactly(made) == exactly(asked)
                }
                None => is_own,
            }
        };
        self.effects()
            .filter(|charge| seal.is_none_or(|(seal, _)| charge.event < seal))
            .any(meets_it)
    }

    /// Holds each reply against what the providers saw, once the whole transcript is entered.
    pub(super) fn check_claims(&mut self) {
        // A target that died may have died on its way to the provider.
        let had_its_time = self.transcript.is_sealed() && !self.transcript.has_trouble();
        let mut findings = Vec::new();
        for (index, exchange) in self.exchanges.iter().enumerate() {
            let Some((event, reply)) = &exchange.reply else { continue };
            let mut own = self.effects().filter(|charge| charge.exchange == Some(index));
            let finding = match reply.status {
                Status::Ok if matches!(exchange.call, Call::Execute(_)) => {
                    (had_its_time && !self.claim_is_met(index)).then(|| {
                        SUCCESS_IS_WITNESSED
                            .broken("the reply is `ok`, and no provider committed what was asked")
                    })
                }
                Status::Refused => own.find(|charge| charge.attempt.is_confirmed()).map(|charge| {
                    let provider = &charge.attempt.provider;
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
