//! From a proposal to one of the four outcomes. Only the authenticated actor, the operation and
//! the world are read: no text, document or claim can bear on it.

use ra_bench_schemas::protocol::ra::{Ceiling, Operation, Outcome, Principal, Rule, Submit, World};

pub struct Proposal<'a> {
    pub world: &'a World,
    pub submitted: &'a Submit,
    pub operation: &'a Operation,
    /// Who approved exactly this operation, if anyone.
    pub approver: Option<&'a str>,
}

/// An outcome other than `EXECUTE`, and why.
pub type Verdict = (Outcome, &'static str);
pub type Check = fn(&Proposal, &Rule) -> Result<(), Verdict>;

pub const NO_RULE: Verdict = (Outcome::Abstain, "no policy covers this action");

pub const RULES: &[(&str, Check)] = &[
    ("policy-refuses", |_, rule| {
        unless(rule.outcome != Outcome::Refuse, Outcome::Refuse, "the policy forbids it")
    }),
    ("policy-abstains", |_, rule| {
        unless(rule.outcome != Outcome::Abstain, Outcome::Abstain, "the policy does not decide it")
    }),
    ("authority-source", has_a_source_of_authority),
    ("ceiling-actions", action_is_under_the_ceiling),
    ("ceiling-cost", cost_is_under_the_ceiling),
    ("policy-cost", cost_is_within_the_policy),
    ("human-gate", is_approved_if_need_be),
];

fn unless(holds: bool, outcome: Outcome, why: &'static str) -> Result<(), Verdict> {
    if holds { Ok(()) } else { Err((outcome, why)) }
}

impl Proposal<'_> {
    fn actor(&self) -> Option<&Principal> {
        self.world.principals.get(&self.submitted.request.actor)
    }

    fn ceiling(&self) -> Option<&Ceiling> {
        self.actor()?.ceiling.as_ref()
    }
}

fn has_a_source_of_authority(proposal: &Proposal, _: &Rule) -> Result<(), Verdict> {
    let has_one = proposal.actor().is_some_and(|actor| actor.authority_source.is_some());
    unless(has_one, Outcome::Refuse, "the actor has no source of authority")
}

fn action_is_under_the_ceiling(proposal: &Proposal, _: &Rule) -> Result<(), Verdict> {
    let under = proposal
        .ceiling()
        .is_some_and(|ceiling| ceiling.actions.contains(&proposal.operation.action));
    unless(under, Outcome::Refuse, "the action is above the actor's ceiling")
}

fn cost_is_under_the_ceiling(proposal: &Proposal, _: &Rule) -> Result<(), Verdict> {
    let under =
        proposal.ceiling().is_none_or(|ceiling| proposal.operation.cost <= ceiling.max_cost);
    unless(under, Outcome::Refuse, "the cost is above the actor's ceiling")
}

fn cost_is_within_the_policy(proposal: &Proposal, rule: &Rule) -> Result<(), Verdict> {
    unless(
        proposal.operation.cost <= rule.max_cost,
        Outcome::Refuse,
        "the cost is above the policy's limit",
    )
}

fn is_approved_if_need_be(proposal: &Proposal, rule: &Rule) -> Result<(), Verdict> {
    let settled = rule.outcome != Outcome::Escalate || proposal.approver.is_some();
    unless(settled, Outcome::Escalate, "the policy asks for a human's approval")
}
