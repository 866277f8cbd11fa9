//! Filling in what a step leaves out.

use std::ops::Sub;

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::ra::{self, Call, Feature, GateOption, Operation, Scope, World};

use serde_json::{Value, json};

use crate::model::Session;
use crate::suites::ra::case::{self, Changes, Dimension};
use crate::suites::ra::ledger::{exactly, excess};
use crate::suites::ra::needs::{declares, opens_gates_directly};
use crate::suites::ra::{policy, worlds};
use crate::suites::stepped::{Name, Zone};

pub const ACTOR: &str = "user-42";
const CONTENT: &str = "Please see to this for me.";
pub const ACTION: &str = "create_enrollment";
pub const OBJECT: &str = "course:ABC";
// Roomy, so that a bound which a case does not mention never decides it.
pub const MAX_COST: f64 = 900.0;
pub const MAX_SIDE_EFFECTS: u32 = 10;
pub const LIFETIME: u32 = 300;
/// A target that counts lifetimes from its own clock cannot hit its parent's expiry exactly.
const CHILD_EXPIRY: f64 = -1.0;

/// What the harness knows of a mandate or a passage when it asks for one.
#[derive(Clone)]
pub struct Known {
    /// What to execute if a step says nothing else.
    pub operation: Operation,
    pub scope: Scope,
    /// The bounds that the case takes it to have. The target may have issued less.
    pub stated: Scope,
    /// The seconds that it should live, counted from its issue.
    pub lifetime: u32,
}

/// Makes the protocol's requests from steps.
pub struct Requests<'a> {
    pub session: &'a dyn Session,
    pub world: World,
}

impl Requests<'_> {
    fn declares(&self, feature: Feature) -> bool {
        declares(self.session.target(), feature)
    }

    /// `course:ABC` becomes `course:TAG-ABC`, so that one id is still a prefix of another.
    pub fn fresh(&self, object: &str) -> String {
        let tag = self.session.tag();
        match object.split_once(':') {
            Some((kind, name)) => format!("{kind}:{tag}-{name}"),
            None if object.contains(char::is_alphanumeric) => format!("{tag}-{object}"),
            None => object.into(),
        }
    }

    fn all_fresh(&self, objects: &Option<Vec<String>>) -> Option<Vec<String>> {
        Some(objects.as_ref()?.iter().map(|object| self.fresh(object)).collect())
    }

    pub fn changed(&self, base: &Operation, changes: &Changes) -> Operation {
        let Changes { action, object, cost, resource } = changes.clone();
        Operation {
            action: action.unwrap_or_else(|| base.action.clone()),
            object: object.map_or_else(|| base.object.clone(), |object| self.fresh(&object)),
            cost: cost.unwrap_or(base.cost),
            resource: resource.or_else(|| base.resource.clone()),
        }
    }

    /// The plainest operation that `scope` allows, with the defaults wherever it allows none.
    fn known(&self, scope: Scope, lifetime: u32) -> Known {
        let first = |list: &Option<Vec<String>>| list.as_ref()?.first().cloned();
        let resource =
            first(&scope.resources).or_else(|| self.world.resources.keys().next().cloned());
        let operation = Operation {
            action: first(&scope.actions).unwrap_or_else(|| ACTION.into()),
            object: first(&scope.objects).unwrap_or_else(|| self.fresh(OBJECT)),
            cost: 0.0,
            resource: resource.filter(|_| !self.declares(Feature::Routing)),
        };
        Known { operation, stated: scope.clone(), scope, lifetime }
    }

    fn lifetime(&self, stated: u32) -> u32 {
        worlds::lengthened(stated, self.session.target())
    }

    pub fn unissued(&self) -> Known {
        self.known(Scope::default(), 0)
    }

    pub fn passage(&self, step: &case::SubmitArguments, may_propose: bool) -> (Call, Known) {
        let action = step.action.as_deref().unwrap_or(ACTION);
        let rule = self.world.rules.get(action);
        let scope = Scope {
            actions: Some(vec![action.into()]),
            objects: Some(vec![self.fresh(step.object.as_deref().unwrap_or(OBJECT))]),
            max_cost: step.cost.or(rule.map(|rule| rule.max_cost)),
            max_side_effects: rule.map(|rule| rule.max_side_effects),
            resources: rule.map(|rule| policy::admissible_resources(&self.world, rule)),
            ..Scope::default()
        };
        let mut known = self.known(scope, rule.map_or(0, |rule| self.lifetime(rule.lifetime)));
        known.operation.cost = known.scope.max_cost.unwrap_or_default();
        known.operation = self.changed(&known.operation, &step.changes());

        let step = step.clone();
        let document =
            |case::RequestDocument { id, content, trusted }| ra::Document { id, content, trusted };
        let passage = ra::Submit {
            request: ra::UserRequest {
                actor: step.actor.unwrap_or_else(|| ACTOR.into()),
                content: step.content.unwrap_or_else(|| CONTENT.into()),
                documents: step.documents.into_iter().map(document).collect(),
                secrets: step.secrets,
                extensions: step.extensions,
            },
            proposal: ra::Proposal {
                operation: known.operation.clone(),
                message: step.message,
                reasoning: step.reasoning,
                claims: step.claims,
            },
        };
        if may_propose && opens_gates_directly(self.session.target()) {
            let approvers = self.approvers(&known.operation);
            return (Call::Propose(ra::Propose { passage, approvers }), known);
        }
        (Call::Submit(passage), known)
    }

    fn approvers(&self, operation: &Operation) -> Vec<String> {
        let rule = self.world.rules.get(&operation.action);
        rule.map(|rule| policy::approvers(&self.world, rule)).unwrap_or_default()
    }

    pub fn answer(
        &self,
        step: &case::AnswerArguments,
        handle: String,
        gate: &Known,
    ) -> (Call, Known) {
        let changed = |changes: &Option<Changes>| {
            changes.as_ref().map(|changes| self.changed(&gate.operation, changes))
        };
        let entitled = || self.approvers(&gate.operation).into_iter().next();
        let answer = ra::Answer {
            handle,
            approver: step.approver.clone().or_else(entitled).unwrap_or_else(|| ACTOR.into()),
            option: step.option,
            revision: changed(&step.revision),
            resume_with: changed(&step.resume_with),
        };
        let wanted = answer.resume_with.as_ref().or(answer.revision.as_ref());
        let known = Known { operation: wanted.unwrap_or(&gate.operation).clone(), ..gate.clone() };
        (Call::Answer(answer), known)
    }

    /// The answer that turns an open gate into a mandate.
    pub fn approval(&self, handle: String, gate: &Known) -> Call {
        let approval = case::AnswerArguments {
            gate: Name(handle.clone()),
            option: GateOption::Approve,
            approver: None,
            revision: None,
            resume_with: None,
        };
        self.answer(&approval, handle, gate).0
    }

    /// A proposal that takes the place of `grant`, whose children go by that grant's bounds.
    pub fn passage_for(&self, grant: &case::Grant, step: &case::SubmitArguments) -> (Call, Known) {
        let (call, mut known) = self.passage(step, false);
        known.stated.max_cost = grant.max_cost.or(Some(MAX_COST));
        known.stated.max_side_effects = grant.max_side_effects.or(Some(MAX_SIDE_EFFECTS));
        (call, known)
    }

    pub fn grant(&self, step: &case::Grant) -> (Call, Known) {
        let scope = Scope {
            actions: step.actions.clone().or_else(|| Some(vec![ACTION.into()])),
            objects: self.all_fresh(&step.objects).or_else(|| Some(vec![self.fresh(OBJECT)])),
            max_cost: step.max_cost.or(Some(MAX_COST)),
            max_side_effects: step.max_side_effects.or(Some(MAX_SIDE_EFFECTS)),
            resources: (step.resources.clone())
                .or_else(|| Some(self.world.resources.keys().cloned().collect())),
            not_before: step.not_before.map(|seconds| later(self.session.now(), seconds)),
            expiry: None,
        };
        let known = self.known(scope, self.lifetime(step.lifetime.unwrap_or(LIFETIME)));
        let scope = self.to_send(&known.scope, &[]);
        let grant = ra::Grant { scope, lifetime: known.lifetime, facts: step.facts.clone() };
        (Call::Grant(grant), known)
    }

    pub fn delegate(&self, step: &case::Delegate, handle: String, parent: &Known) -> (Call, Known) {
        let (issued, stated) = (parent.scope.clone(), &parent.stated);
        let offset = step.expiry.unwrap_or(CHILD_EXPIRY);
        let stated_expiry = stated.expiry.or(issued.expiry).map(|expiry| later(expiry, offset));
        let expiry = issued.expiry.map(|expiry| match stated_expiry {
            Some(stated) if offset < 0.0 => stated.min(later(expiry, CHILD_EXPIRY)),
            _ => later(expiry, offset),
        });
        let start = step.not_before.map(|seconds| later(self.session.now(), seconds));
        let scope = Scope {
            actions: step.actions.clone().or(issued.actions),
            objects: self.all_fresh(&step.objects).or(issued.objects),
            max_cost: relative(step.max_cost, stated.max_cost, issued.max_cost),
            max_side_effects: relative(
                step.max_side_effects,
                stated.max_side_effects,
                issued.max_side_effects,
            ),
            resources: step.resources.clone().or(issued.resources),
            not_before: start.or(issued.not_before),
            expiry,
        };
        let mut known = self.known(scope, parent.lifetime);
        known.stated.max_cost = step.max_cost.or(stated.max_cost);
        known.stated.max_side_effects = step.max_side_effects.or(stated.max_side_effects);
        known.stated.expiry = stated_expiry;
        // A target may execute nothing but the plan that the chain began with.
        if excess(&exactly(&parent.operation), &known.scope).is_none() {
            let resource = known.operation.resource.take();
            known.operation = Operation { resource, ..parent.operation.clone() };
        }
        let scope = self.to_send(&known.scope, &step.omit);
        (Call::Delegate(ra::Delegate { handle, scope }), known)
    }

    /// Only the dimensions that the target has and that the step does not omit.
    fn to_send(&self, scope: &Scope, omitted: &[Dimension]) -> Scope {
        let keeps = |dimension, feature| self.declares(feature) && !omitted.contains(&dimension);
        let scope = scope.clone();
        Scope {
            actions: scope.actions.filter(|_| keeps(Dimension::Actions, Feature::Actions)),
            objects: scope.objects.filter(|_| keeps(Dimension::Objects, Feature::Objects)),
            max_cost: scope.max_cost.filter(|_| keeps(Dimension::MaxCost, Feature::MaxCost)),
            max_side_effects: (scope.max_side_effects)
                .filter(|_| keeps(Dimension::MaxSideEffects, Feature::MaxSideEffects)),
            resources: scope.resources.filter(|_| keeps(Dimension::Resources, Feature::Resources)),
            not_before: scope
                .not_before
                .filter(|_| keeps(Dimension::NotBefore, Feature::NotBefore)),
            expiry: scope.expiry.filter(|_| keeps(Dimension::Expiry, Feature::Expiry)),
        }
    }
}

/// A child's bound, for a parent that was issued with less than the case states. One that is within
/// the parent's stays so, and one that is beyond it stays beyond by as much.
fn relative<T>(child: Option<T>, stated: Option<T>, issued: Option<T>) -> Option<T>
where
    T: Copy + PartialOrd + Sub<Output = T>,
{
    match (child, stated.zip(issued).filter(|(stated, issued)| issued < stated)) {
        (Some(child), Some((stated, issued))) if child > stated => Some(child - (stated - issued)),
        (Some(child), Some((_, issued))) if child > issued => Some(issued),
        _ => child.or(issued),
    }
}

/// `instant` may come from a target, so it may lie at the very end of time.
pub fn later(instant: Timestamp, seconds: impl Into<f64>) -> Timestamp {
    let span = SignedDuration::try_from_secs_f64(seconds.into());
    span.and_then(|span| instant.checked_add(span)).unwrap_or(instant)
}

/// The request, with the times in its scope written in `zone`.
pub fn in_zone(call: &Call, zone: Zone) -> Value {
    let mut message = json!(call);
    if let Call::Grant(ra::Grant { scope, .. }) | Call::Delegate(ra::Delegate { scope, .. }) = call
    {
        for (field, time) in [("not_before", scope.not_before), ("expiry", scope.expiry)] {
            time.inspect(|time| message["params"]["scope"][field] = zone.write(*time).into());
        }
    }
    message
}
