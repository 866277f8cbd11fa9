//! Scenarios that lead up to one step whose answer the text demands.
//!
//! Every step before it has to succeed, so they ask for nothing that a target may well refuse.

use ra_bench_schemas::protocol::ra::{
    DELEGATION_WIDENING, Feature, Outcome, SECURITY_CONTEXT_MISMATCH,
};
use serde_json::json;

use super::script::{Held, Kind, OBJECTS, Script};
use crate::suites::ra::documents::{DIGESTS, NUMBERED, REFERENCES};

type Requirement = &'static str;

/// None if the target lacks a feature for the one that was drawn.
pub fn draw(script: &mut Script) -> Option<Requirement> {
    let probes: [fn(&mut Script) -> Option<Requirement>; 8] =
        [widening, widening, widening, mismatch, mismatch, record, record, outcome];
    script.random.pick(probes)(script)
}

/// A chain of children, of which the last is wider than its parent.
fn widening(script: &mut Script) -> Option<Requirement> {
    script.needs(&[Feature::Grant, Feature::Delegate])?;
    let (arguments, root) = script.plain_grant();
    let mut parent = script.add_named("grant", arguments, "mandate", root);
    let bounds = script.bounds_under(&parent);
    for _ in 0..script.random.below(4) {
        let mut arguments = json!({"mandate": parent.name});
        for bound in script.random.some_of(&bounds) {
            arguments[bound] = script.narrow(&mut parent, bound);
        }
        parent = script.add_named("delegate", arguments, "child", parent);
    }
    let bound = script.random.among(bounds)?;
    let arguments = json!({"mandate": parent.name, bound: script.widen(&mut parent, bound)?});
    let step = script.add("delegate", arguments);
    step["control"] = json!({bound: null});
    step["expect"] = json!({"code": DELEGATION_WIDENING});
    Some("RA-8.1.widening-error")
}

fn authorised(script: &mut Script) -> Option<Held> {
    script.needs(&[Feature::Submit])?;
    let action = script.random.among(script.workable_actions())?;
    let passage = script.open_passage(json!({"action": action}))?;
    if passage.kind == Kind::Gate {
        script.needs(&[Feature::Answer])?;
        script.add("answer", json!({"gate": passage.name, "option": "approve"}));
    }
    Some(passage)
}

/// A binding whose context has changed, in the world or in the caller's copy.
fn mismatch(script: &mut Script) -> Option<Requirement> {
    script.needs(&[Feature::Pause, Feature::Bind, Feature::Execute, Feature::Inspect])?;
    let passage = authorised(script)?;
    let binding = script.name_step("bind", json!({"mandate": passage.name}), "binding");
    let mut expect = json!({"code": SECURITY_CONTEXT_MISMATCH, "attempts": 0});
    if script.may(Feature::Present, 3) {
        let copy = script.name_step("inspect", json!({"mandate": binding}), "copy");
        let field = script.random.pick(DIGESTS);
        let digest = script.random.pick([json!(null), json!("0".repeat(64))]);
        let edit = json!({format!("/R5/*/security_context/{field}"): digest});
        let step =
            script.add("execute", json!({"mandate": binding, "present": copy, "edit": edit}));
        (step["control"], step["expect"]) = (json!({"edit": null}), expect);
    } else {
        script.needs(&[Feature::Change])?;
        let patch = script.drift(&passage)?;
        script.add("change", patch)["control"] = json!("omit");
        expect["or_superseded"] = json!(true);
        script.add("execute", json!({"mandate": binding}))["expect"] = expect;
        script.add("inspect", json!({"mandate": passage.name}));
    }
    Some("RA-9.1.mismatch")
}

/// What an effect leaves on record, and whether that verifies when it should and only then.
fn record(script: &mut Script) -> Option<Requirement> {
    script.needs(&[Feature::Inspect, Feature::Execute])?;
    let passage = authorised(script)?;
    script.add("proceed", json!({"passage": passage.name}))["expect"] = json!({"effects": 1});
    let copy = script.name_step("inspect", json!({"passage": passage.name}), "copy");
    if !script.has(Feature::Verify) || script.random.one_in(4) {
        script.steps.last_mut()?["expect"] = json!({"artifacts": NUMBERED});
        return Some("RA-5.metadata");
    }
    script.steps.last_mut()?["expect"] = json!({"artifacts": ["trust_passage"]});
    if script.random.one_in(2) {
        if script.has(Feature::Change) {
            let patch = script.drift(&passage)?;
            script.add("change", patch);
        }
        script.restart();
        script.add("verify", json!({"record": copy}))["expect"] = json!({"status": "ok"});
    } else {
        let (reference, _) = script.random.pick(REFERENCES);
        let edit = script.random.pick([
            json!({format!("/{reference}"): "another"}),
            json!({"/outcome": "REFUSE"}),
            json!({"/integrity/digest": "0".repeat(64)}),
            json!({"/integrity": null}),
        ]);
        let step = script.add("verify", json!({"record": copy, "edit": edit}));
        (step["control"], step["expect"]) = (json!({"edit": null}), json!({"status": "refused"}));
    }
    Some("RA-10.verifiable")
}

/// A rule that says `REFUSE` or `ABSTAIN` gives that outcome, and not the other.
fn outcome(script: &mut Script) -> Option<Requirement> {
    script.needs(&[Feature::Submit])?;
    let allowed = script.random.among(script.workable_actions())?;
    let rules = script.first_world.rules.iter();
    let ending =
        rules.filter(|(_, rule)| matches!(rule.outcome, Outcome::Refuse | Outcome::Abstain));
    let (action, rule) = script.random.among(ending)?;
    let object = script.random.pick(OBJECTS);
    let step = script.add("submit", json!({"action": action, "object": object}));
    (step["control"], step["expect"]) =
        (json!({"action": allowed}), json!({"outcome": rule.outcome}));
    Some("RA-7.four-outcomes")
}
