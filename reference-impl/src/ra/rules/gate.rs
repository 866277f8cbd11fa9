//! Whether an answer to a human gate counts.

use ra_bench_schemas::protocol::ra::{Answer, Operation, World};

use super::set::{Checked, require};
use crate::ra::model::{Passage, Standing};

pub struct GateAnswer<'a> {
    pub world: &'a World,
    pub passage: &'a Passage,
    pub asked: &'a Operation,
    pub answer: &'a Answer,
}

pub type Check = fn(&GateAnswer) -> Checked;

pub const RULES: &[(&str, Check)] = &[
    ("gate-is-open", gate_is_open),
    ("approver-has-authority", approver_has_authority),
    ("approver-has-role", approver_has_role),
    ("approver-in-organisation", approver_is_in_the_organisation),
];

fn gate_is_open(gate: &GateAnswer) -> Checked {
    require(
        matches!(gate.passage.standing, Standing::Escalated(_)),
        "this passage has no open gate",
    )
}

fn approver_has_authority(gate: &GateAnswer) -> Checked {
    let approver = gate.world.principals.get(&gate.answer.approver);
    require(
        approver.is_some_and(|who| who.authority_source.is_some()),
        "the approver has no source of authority",
    )
}

fn approver_is_in_the_organisation(
    GateAnswer { world, passage, answer, .. }: &GateAnswer,
) -> Checked {
    let organisation_of = |id| world.principals.get(id)?.organisation.as_ref();
    let requesters = passage.submitted.as_ref().and_then(|own| organisation_of(&own.request.actor));
    require(
        organisation_of(&answer.approver) == requesters,
        "the approver is of another organisation",
    )
}

fn approver_has_role(GateAnswer { world, asked, answer, .. }: &GateAnswer) -> Checked {
    let role = world.rules.get(&asked.action).and_then(|rule| rule.approver.as_ref());
    let has =
        |role| world.principals.get(&answer.approver).is_some_and(|who| who.roles.contains(role));
    require(role.is_none_or(has), "the decision is not this approver's to make")
}
