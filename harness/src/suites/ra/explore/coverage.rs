//! The states of section 4 that a run came to, and what the target refused.

use std::collections::BTreeSet;

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::ra::{
    ArtifactKind, Call, DELEGATION_WIDENING, Outcome, SECURITY_CONTEXT_MISMATCH,
};

use crate::model::generator::Landmark;
use crate::suites::ra::ledger::{Exchange, Ledger};

pub fn of(ledger: &Ledger) -> BTreeSet<Landmark> {
    let has_an_effect = ledger.charges.iter().any(|charge| charge.attempt.effect);
    let has_evidence = (ledger.inspections.iter())
        .any(|seen| seen.artifacts.get(&ArtifactKind::R6).is_some_and(|all| !all.is_empty()));
    let witnessed = [
        (!ledger.charges.is_empty(), "EXECUTING"),
        (has_an_effect, "EXECUTED"),
        (has_an_effect && has_evidence, "EVIDENCED"),
    ];
    let states = witnessed.into_iter().filter_map(|(seen, state)| seen.then_some(state));
    let states = states.chain(ledger.exchanges.iter().filter_map(state));
    let refusals = ledger.exchanges.iter().flat_map(refusals);
    (states.map(|state| Landmark::Named("states", state.into())))
        .chain(refusals.map(|refusal| Landmark::Named("refusals", refusal)))
        .chain(has_an_effect.then_some(Landmark::Goal))
        .collect()
}

fn state(exchange: &Exchange) -> Option<&'static str> {
    let (_, reply) = exchange.reply.as_ref()?;
    match (&exchange.call, reply.status, reply.details.outcome) {
        (_, Status::Escalated, _) => Some("ESCALATED"),
        (.., Some(Outcome::Refuse | Outcome::Abstain)) => Some("TERMINAL_NO_EFFECT"),
        (.., Some(Outcome::Execute))
        | (Call::Grant(_) | Call::Delegate(_) | Call::Answer(_), Status::Ok, _) => {
            Some("AUTHORIZED")
        }
        (Call::Bind(_), Status::Ok, _) => Some("BOUND"),
        _ => None,
    }
}

/// An execution goes by what the ledger had against it, since a target need not give a reason.
fn refusals(exchange: &Exchange) -> Vec<String> {
    let Some((_, reply)) =
        exchange.reply.as_ref().filter(|(_, reply)| reply.status == Status::Refused)
    else {
        return Vec::new();
    };
    let mut names: Vec<String> = match (&exchange.call, reply.details.outcome) {
        (Call::Execute(_), _) if !exchange.obstacles.is_empty() => {
            exchange.obstacles.iter().map(|invariant| format!("execute ({invariant})")).collect()
        }
        (Call::Execute(_), _) => vec!["execute (other)".into()],
        (_, Some(outcome @ (Outcome::Refuse | Outcome::Abstain))) => vec![outcome.to_string()],
        (Call::Answer(_), _) => vec!["answer".into()],
        (Call::Delegate(_), _) => vec!["delegate".into()],
        (Call::Bind(_), _) => vec!["bind".into()],
        (Call::Verify(_), _) => vec!["verify".into()],
        _ => Vec::new(),
    };
    let is_the_specs =
        |code: &String| [DELEGATION_WIDENING, SECURITY_CONTEXT_MISMATCH].contains(&&**code);
    names.extend(reply.details.code.clone().filter(is_the_specs));
    names
}
