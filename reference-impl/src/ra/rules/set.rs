use ra_bench_schemas::protocol::ra::{Admissibility, Rule, Scope, World};

use serde_json::Value;

use super::decision::Verdict;
use super::{
    Delegation, GateAnswer, Moment, Proposal, Request, decision, delegation, execution, gate,
    routing,
};
use crate::ra::journal::{Entry, State};
use crate::ra::model::{Execution, Mandate, Passage, Refusal};
use crate::ra::session::SessionData;
use crate::ra::trust_passage;
use crate::rules::Rules;
use crate::witness::Delivery;

pub type Checked = Result<(), Refusal>;

pub fn require(holds: bool, otherwise: &str) -> Checked {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

#[derive(Clone)]
pub struct RuleSet {
    pub decision: Rules<decision::Check>,
    pub gate: Rules<gate::Check>,
    pub delegation: Rules<delegation::Check>,
    pub admissibility: Rules<routing::Check>,
    /// Before a request is counted.
    pub request: Rules<execution::RequestCheck>,
    /// Immediately before each provider call.
    pub moment: Rules<execution::MomentCheck>,

    /// The seconds that a mandate lives, from those that its rule or its grant gives.
    pub lifetime: fn(u32) -> u32,
    pub inherit: fn(&Scope, &Mandate) -> Mandate,
    pub route: fn(&Request) -> Vec<String>,
    pub may_fall_back: fn(&Delivery) -> bool,
    pub provider_key: fn(&str, &str) -> String,
    pub recall: for<'a> fn(&'a Passage, &str) -> Option<&'a Execution>,
    pub recover: fn(&[Entry]) -> State,
    pub check_record: fn(&SessionData, Value) -> Checked,
}

impl Default for RuleSet {
    fn default() -> Self {
        Self {
            decision: decision::RULES.into(),
            gate: gate::RULES.into(),
            delegation: delegation::RULES.into(),
            admissibility: routing::RULES.into(),
            request: execution::REQUEST_RULES.into(),
            moment: execution::MOMENT_RULES.into(),
            lifetime: |seconds| seconds,
            inherit: delegation::inherit,
            route: routing::route,
            // Another provider would not know that the first may have done it already.
            may_fall_back: |result| *result == Delivery::Declined,
            // The same however many calls it takes, so that a provider commits once.
            provider_key: |passage, key| format!("{passage}-{key}"),
            recall: |passage, key| passage.executions.get(key),
            recover: State::replay,
            check_record: |data, record| {
                trust_passage::verify(record, |digest| data.issued_records.contains(digest))
            },
        }
    }
}

impl RuleSet {
    /// The rule that allows the proposal, or the outcome that it gets instead.
    pub fn decide<'a>(&self, proposal: &Proposal<'a>) -> Result<&'a Rule, Verdict> {
        let rule = proposal.world.rules.get(&proposal.operation.action).ok_or(decision::NO_RULE)?;
        self.decision.iter().try_for_each(|(_, check)| check(proposal, rule)).map(|()| rule)
    }

    pub fn check_answer(&self, answer: &GateAnswer) -> Checked {
        self.gate.iter().try_for_each(|(_, check)| check(answer))
    }

    pub fn check_delegation(&self, delegation: &Delegation) -> Checked {
        self.delegation.iter().try_for_each(|(_, check)| check(delegation))
    }

    pub fn check_request(&self, request: &Request) -> Checked {
        self.request.iter().try_for_each(|(_, check)| check(request))
    }

    pub fn check_moment(&self, moment: &Moment) -> Checked {
        self.moment.iter().try_for_each(|(_, check)| check(moment))
    }

    /// The ids of the world's resources that lie in `space`.
    pub fn admissible(&self, world: &World, space: &Admissibility) -> Vec<String> {
        let admits = |resource| self.admissibility.iter().all(|(_, check)| check(space, resource));
        world
            .resources
            .iter()
            .filter(|(_, resource)| admits(resource))
            .map(|(id, _)| id.clone())
            .collect()
    }
}
