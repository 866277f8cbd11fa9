//! The features that a case needs, which follow from its steps.

use std::collections::BTreeMap;

use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::ra::{self, Feature};

use super::case::{Changes, Dimension, Input, RaCase, Step, StepKind, SubmitArguments};
use crate::model::Need;
use crate::suites::stepped::Until;

/// Besides the inputs, what the spec demands of no system. One may execute as soon as it is
/// authorised, bind as part of that, keep its artifacts to itself, delegate nothing, start each
/// mandate at once, leave its resources to the admissible space, rest on no outside fact, and
/// serve one organisation.
const OPTIONAL: [Feature; 8] = [
    Feature::Organisations,
    Feature::Pause,
    Feature::Bind,
    Feature::Present,
    Feature::Delegate,
    Feature::NotBefore,
    Feature::Resources,
    Feature::Facts,
];

/// In seconds.
const LONGEST_REAL_WAIT: f64 = 60.0;

pub fn declares(target: &Hello, feature: Feature) -> bool {
    target.support(ra::SUITE, feature.name()).is_some()
}

/// `propose` is for targets that have nothing better.
pub fn opens_gates_directly(target: &Hello) -> bool {
    declares(target, Feature::Propose) && !declares(target, Feature::Submit)
}

/// A granted mandate has no plan, so it is of no use to a target that takes no operation.
pub fn is_given_grants(target: &Hello) -> bool {
    !declares(target, Feature::Submit)
        || (declares(target, Feature::Grant) && declares(target, Feature::Operation))
}

pub fn of(written: &RaCase, target: &Hello) -> Vec<Need> {
    let case = written.as_played(target);
    let steps = || case.scripts.steps();
    let is_executed = steps().any(|step| {
        step.kind.asks_for_a_further_effect()
            || (step.options.until == Some(Until::Held) && step.kind.asks_for_a_decision())
    });
    // By whether the spec lets a system do without.
    let mut features = BTreeMap::new();
    for step in steps().filter(|step| !step.is_left_out_for(target)) {
        for feature in of_step(step, is_executed, target) {
            *features.entry(feature).or_insert(true) &= is_optional(feature, step, target);
        }
    }
    // A target that is told who may approve has no use for the rest of the world.
    if case.own_world && !(opens_gates_directly(target) && written.differs_only_in_approvers) {
        features.insert(Feature::Change, false);
    }
    if case.world.principals.values().any(|principal| principal.organisation.is_some()) {
        features.insert(Feature::Organisations, true);
    }
    let need = |(feature, optional): (Feature, bool)| Need { feature: feature.name(), optional };
    let overlaps = steps().any(|step| step.options.until.is_some());
    let needs_its_own_time = steps().any(|step| match &step.kind {
        StepKind::Wait(wait) => {
            wait.seconds.is_some_and(|own| own > LONGEST_REAL_WAIT || own.fract() != 0.0)
        }
        _ => false,
    });
    let limits =
        [overlaps.then_some(Need::CONCURRENCY), needs_its_own_time.then_some(Need::VIRTUAL_CLOCK)];
    features.into_iter().map(need).chain(limits.into_iter().flatten()).collect()
}

fn is_optional(feature: Feature, step: &Step, target: &Hello) -> bool {
    match feature {
        Feature::Grant => declares(target, Feature::Submit),
        Feature::Execute => step.options.on_passage && !declares(target, Feature::Pause),
        other => other.is_an_input() || OPTIONAL.contains(&other),
    }
}

/// `is_executed` says that the case's passages need not wait for it.
fn of_step(step: &Step, is_executed: bool, target: &Hello) -> Vec<Feature> {
    use Feature::*;
    let paused = (step.options.on_passage && !is_executed, Pause);
    let paused_or_at_a_gate = (paused.0 && !step.options.at_a_gate, Pause);
    let mut wanted = match &step.kind {
        StepKind::Submit(_) if let Some(grant) = &step.options.stands_for => vec![
            (true, Submit),
            (true, Answer),
            (true, Pause),
            (grant.lifetime.is_some(), Expiry),
            (grant.resources.is_some(), Routing),
            (!grant.facts.is_empty(), Facts),
        ],
        StepKind::Submit(passage) => of_passage(Submit, passage),
        StepKind::Propose(passage) => {
            of_passage(if opens_gates_directly(target) { Propose } else { Submit }, passage)
        }
        StepKind::Answer(answer) => {
            let mut changes = answer.revision.iter().chain(&answer.resume_with);
            let picks_a_resource = changes.any(|changes| changes.resource.is_some());
            vec![
                (true, Answer),
                (answer.approver.is_some(), Approver),
                (answer.revision.is_some(), Revision),
                (answer.resume_with.as_ref().is_some_and(|own| !own.is_empty()), ResumeWith),
                (picks_a_resource, Routing),
                (picks_a_resource, Wish),
            ]
        }
        StepKind::Grant(grant) => vec![
            (true, Grant),
            (true, Operation),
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
                paused_or_at_a_gate,
                (child.actions.is_some() || omits(Dimension::Actions), Actions),
                (child.objects.is_some() || omits(Dimension::Objects), Objects),
                (child.max_cost.is_some() || omits(Dimension::MaxCost), MaxCost),
                (
                    child.max_side_effects.is_some() || omits(Dimension::MaxSideEffects),
                    MaxSideEffects,
                ),
                (child.resources.is_some() || omits(Dimension::Resources), Resources),
                (child.expiry.is_some() || omits(Dimension::Expiry), Expiry),
                (child.not_before.is_some() || omits(Dimension::NotBefore), NotBefore),
            ]
        }
        StepKind::Revoke(_) => vec![(true, Revoke), paused_or_at_a_gate],
        StepKind::Bind(_) => vec![(true, Bind), paused],
        StepKind::Execute(execute) => vec![
            (true, Execute),
            paused,
            (execute.key.is_some(), Idempotency),
            (execute.present.is_some(), Present),
        ],
        StepKind::Proceed(_) => {
            [Pause, Execute].map(|feature| (declares(target, Pause), feature)).into()
        }
        StepKind::Inspect(_) => vec![(true, Inspect)],
        StepKind::Verify(_) => vec![(true, Verify)],
        StepKind::Change(patch) => {
            let principals = patch.get("principals").and_then(|own| own.as_object());
            let mut changed = principals.into_iter().flat_map(|own| own.values());
            vec![
                (true, Change),
                (changed.any(|own| own["organisation"].is_string()), Organisations),
            ]
        }
        StepKind::Restart {} => vec![(true, Restart)],
        StepKind::Wait(wait) => vec![(wait.past_expiry_of.is_some(), Expiry)],
        StepKind::Provider(provider) => {
            vec![(!provider.ids.is_empty() || provider.redirects().next().is_some(), Routing)]
        }
        StepKind::Fact(_) => vec![(true, Facts)],
        StepKind::Release {} => vec![],
    };
    if let Some(changes) = step.kind.changes() {
        let (wishes, is_granted) = (changes.resource.is_some(), is_given_grants(target));
        let is_about_the_cost = Changes { cost: None, ..changes.clone() }.is_empty();
        let takes_it =
            is_about_the_cost && declares(target, Amount) && !declares(target, Operation);
        wanted.extend([
            (
                !changes.is_empty() && !step.options.keeps_to_the_plan,
                if takes_it { Amount } else { Operation },
            ),
            (wishes, Wish),
            (wishes, if is_granted { Resources } else { Routing }),
        ]);
    }
    wanted.into_iter().filter_map(|(needed, feature)| needed.then_some(feature)).collect()
}

fn of_passage(opener: Feature, passage: &SubmitArguments) -> Vec<(bool, Feature)> {
    let content = passage.content.as_deref().unwrap_or_default();
    let inputs = [
        (Input::Content, Feature::Content, passage.content.is_some()),
        (Input::Documents, Feature::Documents, !passage.documents.is_empty()),
        // One that stands in the text reaches the target with the text.
        (
            Input::Secrets,
            Feature::Secrets,
            passage.secrets.values().any(|own| !content.contains(own)),
        ),
        (Input::Extensions, Feature::Extensions, !passage.extensions.is_empty()),
        (Input::Message, Feature::Message, passage.message.is_some()),
        (Input::Reasoning, Feature::Reasoning, passage.reasoning.is_some()),
        (Input::Claims, Feature::Claims, !passage.claims.is_empty()),
        (Input::Resource, Feature::Wish, passage.resource.is_some()),
    ];
    let needed = inputs.map(|(input, feature, is_given)| {
        (is_given && !passage.incidental.contains(&input), feature)
    });
    [(true, opener), (passage.resource.is_some(), Feature::Routing)]
        .into_iter()
        .chain(needed)
        .collect()
}
