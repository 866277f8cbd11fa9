//! One mandate, or one passage that may lead to one, as it rightfully stands.

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::protocol::ra::{Operation, Outcome, Rule, Scope, Submit, World};

use super::bounds::Leeway;
use crate::suites::ra::policy;

/// What one mandate or passage rightly allows.
#[derive(Clone, Debug, Default)]
pub struct Authority {
    /// Why it allows nothing, if it does not.
    pub void: Option<String>,
    pub scope: Scope,
    pub facts: Vec<String>,
    pub revoked: bool,
    /// Whether its parent had been revoked already when it was delegated.
    pub has_a_revoked_source: bool,
    /// The latest end that its lifetime gives it, with only the leeway that is excused.
    pub due: Option<Timestamp>,
    /// The resources that it could rightly have been given, if they are bounded.
    pub admissible: Option<Vec<String>>,
    /// Whether the target has said that the mandate exists.
    pub issued: bool,
    /// Whether the target issued it with less than it could have had.
    pub is_narrowed: bool,
    /// Whether a new decision has sent the passage back to a gate, for a new mandate.
    pub reopened: bool,
    /// The effects under the mandates that the passage had before that.
    pub earlier_effects: usize,
    pub passage: Option<PassageState>,
    /// The index of the mandate that it was delegated from.
    pub parent: Option<usize>,
}

/// How far a passage has come.
#[derive(Clone, Debug)]
pub struct PassageState {
    pub submitted: Submit,
    /// What is being decided: the proposal, or what a later gate or a revision made of it.
    pub operation: Operation,
    /// What the open gate asks about.
    pub asked: Operation,
    /// The rule that the mandate was issued under.
    pub rule: Option<Rule>,
    /// What the approver is shown, from the moment that the target opens a gate.
    pub shown: Option<Scope>,
    /// The `shown` of the latest gate's reply, without what is filled in for it.
    pub said_to_be_shown: Option<Scope>,
    pub approval: Option<Approval>,
    /// The decisions that the target has announced, in order.
    pub decisions: Vec<Outcome>,
    /// How many answers its gate has been sent.
    pub answers: usize,
    /// Whether the target has said that it decided anew because the world changed.
    pub redecided: bool,
    /// Whether a rejection has ended it, with no gate opened since.
    pub rejected: bool,
    /// Answers that the target has not replied to.
    pub open_answers: usize,
    /// One of them is a valid approval, which the target may take before any of the others.
    pub is_being_approved: bool,
}

/// Who approved a passage, and within which bounds.
#[derive(Clone, Debug)]
pub struct Approval {
    pub approver: String,
    pub bounds: Scope,
}

impl PassageState {
    /// Whether the rule that its gate was opened under has come to allow `operation` outright.
    pub fn needs_no_gate(&self, world: &World, operation: &Operation) -> bool {
        let rule = policy::permitting_rule(world, &self.submitted.request.actor, operation);
        operation.action == self.operation.action
            && rule.is_ok_and(|rule| rule.outcome == Outcome::Execute)
    }

    /// The rule under which `world` lets this passage have `operation` done now.
    pub fn allowance<'a>(
        &self,
        world: &'a World,
        operation: &Operation,
    ) -> Result<&'a Rule, String> {
        let rule = policy::permitting_rule(world, &self.submitted.request.actor, operation)?;
        let is_past_its_gate = self.decisions.last() == Some(&Outcome::Execute);
        if rule.outcome == Outcome::Execute && (self.shown.is_none() || is_past_its_gate) {
            return Ok(rule);
        }
        match &self.approval {
            None => Err(format!("{} has not been approved", operation.action)),
            Some(Approval { approver, .. })
                if !policy::may_approve(world, rule, &self.submitted.request.actor, approver) =>
            {
                Err(format!("{approver} may not approve {}", operation.action))
            }
            Some(_) => Ok(rule),
        }
    }
}

impl Authority {
    pub fn void(why: impl ToString) -> Self {
        Self { void: Some(why.to_string()), ..Self::default() }
    }

    /// Gives a passage the mandate that `world` allows it, or none.
    pub fn decide(&mut self, world: &World) {
        let Some(passage) = &mut self.passage else { return };
        match passage.allowance(world, &passage.operation) {
            Err(why) => self.void = Some(why),
            Ok(rule) => {
                self.void = None;
                self.facts = rule.facts.clone();
                // A gate may have shown more than was proposed. The approval then bounds it.
                let named = |name: &String| passage.approval.is_none().then(|| vec![name.clone()]);
                self.scope = Scope {
                    actions: Some(vec![passage.operation.action.clone()]),
                    objects: named(&passage.operation.object),
                    max_cost: Some(rule.max_cost),
                    max_side_effects: Some(rule.max_side_effects),
                    resources: Some(policy::admissible_resources(world, rule)),
                    ..Scope::default()
                };
                passage.rule = Some(rule.clone());
            }
        }
    }

    pub fn live_from(&mut self, start: Timestamp, seconds: u32, leeway: Leeway) {
        let due = start.checked_add(SignedDuration::from_secs(seconds.into())).ok();
        self.scope.expiry = due.map(|due| leeway.after_rounding(due));
        self.due = due.map(|due| leeway.excused().after_rounding(due));
    }

    /// A new decision on a live mandate may change its bounds, but gives it no new lease of life.
    pub fn decide_anew(&mut self, world: &World) {
        let expiry = self.scope.expiry;
        let waits = self.reopened && self.passage.as_ref().is_some_and(|passage| !passage.rejected);
        if self.issued && (self.void.is_none() || waits) {
            self.decide(world);
            self.scope.expiry = expiry;
            self.reopened = self.void.is_some()
                && self.passage.as_ref().is_some_and(
                    |PassageState { submitted, operation, .. }| {
                        policy::permitting_rule(world, &submitted.request.actor, operation).is_ok()
                    },
                );
        }
    }

    /// Whether it has its mandate, so that an answer to its gate changes nothing.
    pub fn is_settled(&self) -> bool {
        self.issued && !self.reopened
    }

    pub fn approval(&self) -> Option<&Approval> {
        self.passage.as_ref()?.approval.as_ref()
    }
}
