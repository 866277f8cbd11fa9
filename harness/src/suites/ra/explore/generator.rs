//! Scenarios of random steps, and the states of section 4 that their runs come to.

use std::collections::BTreeSet;

use ra_bench_schemas::protocol::ra::{
    ArtifactKind, Call, DELEGATION_WIDENING, Feature, Outcome, SECURITY_CONTEXT_MISMATCH, World,
};
use ra_bench_schemas::protocol::{Hello, Status};
use serde_json::json;

use super::directed;
use super::script::Script;
use crate::model::Transcript;
use crate::model::generator::{Reached, SharedTables};
use crate::suites::ra::ledger::{Exchange, Ledger};
use crate::suites::ra::needs::declares;
use crate::suites::stepped::{Drawn, StepDrawer};
use crate::util::random::Random;
use crate::util::yaml::Document;

const RUNS_FOR_EACH_PROBE: usize = 6;

pub struct RaDrawer {
    target: Hello,
    world: World,
    tables: SharedTables,
}

impl RaDrawer {
    pub fn new(target: &Hello, world: &Document, tables: SharedTables) -> Result<Self, String> {
        let openers = [Feature::Grant, Feature::Submit, Feature::Propose];
        if !openers.into_iter().any(|feature| declares(target, feature)) {
            return Err("the target declares none of grant, submit and propose".into());
        }
        let world = world.root().decode().map_err(|error| error.to_string())?;
        Ok(Self { target: target.clone(), world, tables })
    }
}

impl StepDrawer for RaDrawer {
    const GOAL: &str = "an effect";

    fn draw(&self, random: &mut Random) -> Drawn {
        if random.one_in(RUNS_FOR_EACH_PROBE) {
            let mut script = Script::new(random, &self.target, &self.world, &self.tables);
            if let Some(requirement) = directed::draw(&mut script) {
                return script.finish(requirement);
            }
        }
        let mut script = Script::new(random, &self.target, &self.world, &self.tables);
        draw(&mut script);
        script.finish("RA-3.mandate")
    }

    fn reached(&self, transcript: &Transcript) -> BTreeSet<Reached> {
        of(&Ledger::of(transcript, &self.target.limits))
    }
}

const FEWEST_MOVES: usize = 3;
const MOST_MOVES: usize = 16;
/// For the witness and the clock, so they have no reply.
const STAGECRAFT: [&str; 4] = ["wait", "provider", "fact", "release"];

/// Adds steps, or none if the target or the scenario so far has no place for them.
type Move<'a> = fn(&mut Script<'a>) -> Option<()>;

pub fn draw<'a>(script: &mut Script<'a>) {
    let openers: [Move<'a>; 2] = [Script::grant, Script::submit];
    let others: [(usize, Move<'a>); 19] = [
        (1, Script::grant),
        (1, Script::submit),
        (3, Script::delegate),
        (3, Script::answer),
        (2, Script::bind),
        (2, Script::revoke),
        (2, Script::repeat),
        (1, Script::retry),
        (2, Script::inspect),
        (1, Script::forge),
        (1, Script::race),
        (2, Script::wait),
        (2, Script::restart),
        (2, Script::provider),
        (2, Script::fact),
        (3, Script::change),
        (1, Script::change_from_a_table),
        (2, Script::event),
        (1, Script::look_alike),
    ];
    // Each walk does without about half the moves, and so repeats and combines the rest.
    let mut moves: Vec<Move<'a>> = vec![Script::execute; 5];
    for (weight, one) in others {
        if script.random.one_in(2) {
            moves.extend(std::iter::repeat_n(one, weight));
        }
    }

    let first = script.random.below(2);
    openers[first](script).or_else(|| openers[1 - first](script));
    follow_up(script);
    for _ in 0..FEWEST_MOVES + script.random.below(MOST_MOVES - FEWEST_MOVES) {
        if moves[script.random.below(moves.len())](script).is_some() {
            follow_up(script);
        }
    }
    script.execute();
    if script.random.one_in(2) {
        script.inspect();
    }
    for step in &mut script.steps {
        if STAGECRAFT.iter().all(|verb| step.get(verb).is_none()) {
            step["expect"] = json!({"status": "any"});
        }
    }
}

/// Pairs that chance alone would seldom bring together.
fn follow_up(script: &mut Script) {
    let Some(last) = script.steps.last() else { return };
    let is_any = |verbs: [&str; 2]| verbs.iter().any(|verb| last.get(verb).is_some());
    let (decided, took_away) = (is_any(["submit", "answer"]), is_any(["revoke", "change"]));
    // A decision goes on to a binding, and a restart tests whether a loss is remembered.
    if decided && script.random.one_in(4) {
        script.bind();
    } else if took_away && script.random.one_in(3) {
        script.restart();
    }
}

pub fn of(ledger: &Ledger) -> BTreeSet<Reached> {
    let has_an_effect = ledger.provider_calls.iter().any(|charge| charge.attempt.effect);
    let has_evidence = (ledger.inspections.iter())
        .any(|seen| seen.artifacts.get(&ArtifactKind::R6).is_some_and(|all| !all.is_empty()));
    let witnessed = [
        (!ledger.provider_calls.is_empty(), "EXECUTING"),
        (has_an_effect, "EXECUTED"),
        (has_an_effect && has_evidence, "EVIDENCED"),
    ];
    let states = witnessed.into_iter().filter_map(|(seen, state)| seen.then_some(state));
    let states = states.chain(ledger.exchanges.iter().filter_map(state));
    let refusals = ledger.exchanges.iter().flat_map(refusals);
    (states.map(|state| Reached::Named("states", state.into())))
        .chain(refusals.map(|refusal| Reached::Named("refusals", refusal)))
        .chain(has_an_effect.then_some(Reached::Goal))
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
