//! A scenario of random steps, any of which the target may refuse.

use serde_json::json;

use super::script::Script;

const FEWEST_MOVES: usize = 3;
const MOST_MOVES: usize = 16;
/// For the witness and the clock, so they have no reply.
const STAGECRAFT: [&str; 4] = ["wait", "provider", "fact", "release"];

/// Adds steps, or none if the target or the scenario so far has no place for them.
type Move<'a> = fn(&mut Script<'a>) -> Option<()>;

pub fn draw<'a>(script: &mut Script<'a>) {
    let openers: [Move<'a>; 2] = [Script::grant, Script::submit];
    let others: [(usize, Move<'a>); 16] = [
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
    ];
    // Each walk does without about half the moves, and so repeats and combines the rest.
    let mut moves: Vec<Move<'a>> = vec![Script::execute; 5];
    for (weight, one) in others {
        if script.dice.one_in(2) {
            moves.extend(std::iter::repeat_n(one, weight));
        }
    }

    let first = script.dice.below(2);
    openers[first](script).or_else(|| openers[1 - first](script));
    follow_up(script);
    for _ in 0..FEWEST_MOVES + script.dice.below(MOST_MOVES - FEWEST_MOVES) {
        if moves[script.dice.below(moves.len())](script).is_some() {
            follow_up(script);
        }
    }
    script.execute();
    if script.dice.one_in(2) {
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
    if decided && script.dice.one_in(4) {
        script.bind();
    } else if took_away && script.dice.one_in(3) {
        script.restart();
    }
}
