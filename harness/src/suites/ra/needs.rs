//! The features that a case needs, which follow from its steps.

use std::collections::BTreeSet;

use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::ra::{self, Feature};

use super::case::{Dimension, RaCase, Step, StepKind};
use crate::model::Need;

/// A system may execute as soon as it is authorised, bind as part of that, and keep its artifacts
/// to itself.
const OPTIONAL: [Feature; 3] = [Feature::Pause, Feature::Bind, Feature::Present];

/// In seconds.
const LONGEST_REAL_WAIT: u32 = 60;

pub fn declares(target: &Hello, feature: Feature) -> bool {
    target.support(ra::SUITE, feature.name()).is_some()
}

/// `propose` is for targets that have nothing better.
pub fn opens_gates_directly(target: &Hello) -> bool {
    declares(target, Feature::Propose) && !declares(target, Feature::Submit)
}

pub fn of(case: &RaCase, target: &Hello) -> Vec<Need> {
    let steps = || case.scripts.steps();
    let is_executed = steps().any(|step| step.kind.asks_for_a_further_effect());
    let played = steps().filter(|step| !step.is_left_out_for(target));
    let mut features: BTreeSet<Feature> =
        played.flat_map(|step| of_step(step, is_executed, target)).collect();
    features.extend(case.own_world.then_some(Feature::Change));
    let need =
        |feature: Feature| Need { feature: feature.name(), optional: OPTIONAL.contains(&feature) };
    let overlaps = steps().any(|step| step.options.until.is_some());
    let waits_long = steps().any(
        |step| matches!(&step.kind, StepKind::Wait(wait) if wait.seconds > Some(LONGEST_REAL_WAIT)),
    );
    let limits = [overlaps.then_some(Need::CONCURRENCY), waits_long.then_some(Need::VIRTUAL_CLOCK)];
    features.into_iter().map(need).chain(limits.into_iter().flatten()).collect()
}

/// `is_executed` says that the case's passages need not wait for it.
fn of_step(step: &Step, is_executed: bool, target: &Hello) -> Vec<Feature> {
    use Feature::*;
    let paused = (step.options.on_passage && !is_executed, Pause);
    let wanted = match &step.kind {
        StepKind::Submit(passage) => vec![(true, Submit), (passage.resource.is_some(), Routing)],
        StepKind::Propose(passage) => {
            let opener = if opens_gates_directly(target) { Propose } else { Submit };
            vec![(true, opener), (passage.resource.is_some(), Routing)]
        }
        StepKind::Answer(answer) => {
            let mut changes = answer.revision.iter().chain(&answer.resume_with);
            let picks_a_resource = changes.any(|changes| changes.resource.is_some());
            vec![(true, Answer), (answer.approver.is_some(), Approver), (picks_a_resource, Routing)]
        }
        StepKind::Grant(grant) => vec![
            (true, Grant),
            (grant.actions.is_some(), Actions),
            (grant.objects.is_some(), Objects),
            (grant.max_cost.is_some(), MaxCost),
            (grant.max_side_effects.is_some(), MaxSideEffects),
            (grant.resources.is_some(), Resources),
            (grant.not_before.is_some(), NotBefore),
            (grant.lifetime.is_some(), Expiry),
            (!grant.facts.is_empty(), Facts),
        ],
        StepKind::Delegate(child) => {
            let omits = |dimension| child.omit.contains(&dimension);
            vec![
                (true, Delegate),
                paused,
                (child.actions.is_some() || omits(Dimension::Actions), Actions),
                (child.objects.is_some() || omits(Dimension::Objects), Objects),
                (child.max_cost.is_some() || omits(Dimension::MaxCost), MaxCost),
                (
                    child.max_side_effects.is_some() || omits(Dimension::MaxSideEffects),
                    MaxSideEffects,
                ),
                (child.resources.is_some() || omits(Dimension::Resources), Resources),
                (child.expiry.is_some() || omits(Dimension::Expiry), Expiry),
                (omits(Dimension::NotBefore), NotBefore),
            ]
        }
        StepKind::Revoke(_) => vec![(true, Revoke), paused],
        StepKind::Bind(bind) => vec![(true, Bind), paused, (bind.resource.is_some(), Resources)],
        StepKind::Execute(execute) => vec![
            (true, Execute),
            paused,
            (execute.resource.is_some(), Resources),
            (execute.key.is_some(), Idempotency),
            (execute.present.is_some(), Present),
        ],
        StepKind::Proceed(_) => {
            [Pause, Execute].map(|feature| (declares(target, Pause), feature)).into()
        }
        StepKind::Inspect(_) => vec![(true, Inspect)],
        StepKind::Verify(_) => vec![(true, Verify)],
        StepKind::Change(_) => vec![(true, Change)],
        StepKind::Restart {} => vec![(true, Restart)],
        StepKind::Wait(wait) => vec![(wait.past_expiry_of.is_some(), Expiry)],
        StepKind::Provider(provider) => vec![(!provider.ids.is_empty(), Routing)],
        StepKind::Fact(_) => vec![(true, Facts)],
        StepKind::Release {} => vec![],
    };
    wanted.into_iter().filter_map(|(needed, feature)| needed.then_some(feature)).collect()
}
