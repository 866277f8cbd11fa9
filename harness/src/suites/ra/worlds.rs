//! The world that a target is sent: as little of it as the target can take, with the lifetimes and
//! the costs that it can use.

use std::collections::BTreeSet;

use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::ra::{Feature, World};
use serde_json::{Value, json};

use super::case::{Step, StepKind};
use super::needs::declares;
use super::play::{ACTION, ACTOR};
use crate::model::Extent;

/// The names in a world that a run depends on.
#[derive(Default)]
pub struct Usage {
    actions: BTreeSet<String>,
    principals: BTreeSet<String>,
    /// Those that only a change brings in.
    approver_roles: BTreeSet<String>,
}

impl Usage {
    pub fn of_actions(actions: &[&str]) -> Self {
        Self {
            actions: actions.iter().map(|action| (*action).into()).collect(),
            principals: [ACTOR.into()].into(),
            ..Self::default()
        }
    }

    pub fn of(script: &[Step]) -> Self {
        let mut usage = Self::default();
        for step in script {
            match &step.kind {
                StepKind::Submit(passage) | StepKind::Propose(passage) => {
                    usage.actions.insert(passage.action.as_deref().unwrap_or(ACTION).into());
                    usage.principals.insert(passage.actor.as_deref().unwrap_or(ACTOR).into());
                }
                StepKind::Answer(answer) => {
                    let changes = answer.revision.iter().chain(&answer.resume_with);
                    usage.actions.extend(changes.filter_map(|changes| changes.action.clone()));
                    usage.principals.extend(answer.approver.clone());
                }
                StepKind::Change(patch) => {
                    let table =
                        |name| patch.get(name).and_then(Value::as_object).into_iter().flatten();
                    usage.actions.extend(table("rules").map(|(action, _)| action.clone()));
                    usage.principals.extend(table("principals").map(|(id, _)| id.clone()));
                    let roles = table("rules").filter_map(|(_, rule)| rule["approver"].as_str());
                    usage.approver_roles.extend(roles.map(Into::into));
                }
                _ => {}
            }
        }
        usage
    }
}

/// All resources stay, since those that a rule leaves out are what a faulty router turns to.
pub fn within(extent: Extent, world: &World, usage: &Usage, target: &Hello) -> World {
    let mut world = world.clone();
    if extent == Extent::Whole {
        return world;
    }
    world.rules.retain(|action, _| usage.actions.contains(action));
    if !declares(target, Feature::Facts) {
        world.rules.values_mut().for_each(|rule| rule.facts.clear());
    }
    let roles = world.rules.values().filter_map(|rule| rule.approver.as_ref());
    let roles: BTreeSet<_> = roles.chain(&usage.approver_roles).collect();
    world.principals.retain(|id, principal| {
        let may_approve = principal.roles.iter().any(|role| roles.contains(role));
        usage.principals.contains(id) || (may_approve && principal.authority_source.is_some())
    });
    for ceiling in world.principals.values_mut().filter_map(|own| own.ceiling.as_mut()) {
        ceiling.actions.retain(|action| usage.actions.contains(action));
    }
    world
}

/// A lifetime that a case states, as this target is asked for it.
pub fn lengthened(lifetime: u32, target: &Hello) -> u32 {
    lifetime.saturating_add(target.limits.min_lifetime_s)
}

pub fn to_send(mut world: World, target: &Hello) -> World {
    world.rules.values_mut().for_each(|rule| rule.lifetime = lengthened(rule.lifetime, target));
    super::costs::in_world(&mut world, target);
    world
}

pub fn to_open(extent: Extent, world: &World, usage: &Usage, target: &Hello) -> Value {
    json!(to_send(within(extent, world, usage, target), target))
}
