//! An RA case's steps: what each does, and what it can demand.

use std::sync::OnceLock;

use ra_bench_schemas::protocol::ra::{ArtifactKind, Outcome, World};
use ra_bench_schemas::protocol::{Clock, Hello};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{IntoStaticStr, VariantNames};

use super::arguments::*;
use super::from_policy::from_policy;
use crate::model::{Behaviour, Delay, RunKind};
use crate::suites::ra::needs::is_given_grants;
use crate::suites::stepped::{
    self, Count, Demands, Expectation, KindOfStep, Name, Scripts, Statuses, Until,
};

/// An RA case, as it has been read.
#[derive(Serialize)]
pub struct RaCase {
    pub world: World,
    /// Whether the world is another than the one that a deployed target loads once.
    pub own_world: bool,
    pub scripts: Scripts<Step>,
    pub totals: Totals,
    /// If it is not the main run's.
    pub control_world: Option<World>,
    pub differs_only_in_approvers: bool,
    pub way: Way,
    /// The same case with no `grant`, if there is one.
    #[serde(skip)]
    pub from_policy: OnceLock<Option<Box<Self>>>,
}

/// How a case gets the mandates that its `grant` steps describe.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub enum Way {
    /// From the hook if the target has it, and otherwise from the policy.
    Either,
    Policy,
    /// From the policy, for a target that has the hook too.
    Twin,
}

impl RaCase {
    pub fn has_a_grant(&self) -> bool {
        self.scripts.steps().any(|step| matches!(step.kind, StepKind::Grant(_)))
    }

    pub fn names_an_action(&self) -> bool {
        self.scripts.steps().any(|step| match &step.kind {
            StepKind::Grant(grant) => grant.actions.is_some(),
            StepKind::Delegate(child) => child.actions.is_some(),
            other => other.changes().is_some_and(|changes| changes.action.is_some()),
        })
    }

    /// The steps and the worlds that this target gets.
    pub fn as_played(&self, target: &Hello) -> &Self {
        if !self.has_a_grant() || (self.way == Way::Either && is_given_grants(target)) {
            return self;
        }
        self.from_policy
            .get_or_init(|| from_policy(self).ok().map(Box::new))
            .as_deref()
            .unwrap_or(self)
    }

    pub fn world_of(&self, run: RunKind) -> &World {
        self.control_world.as_ref().filter(|_| run == RunKind::Control).unwrap_or(&self.world)
    }
}

/// One step of an RA case.
pub type Step = stepped::Step<StepKind, Expect, StepOptions>;

/// What a step says besides its kind and what it expects.
#[derive(Clone, Serialize)]
pub struct StepOptions {
    pub until: Option<Until>,
    pub handle: Option<Handle>,
    /// The only clock under which it is played.
    pub clock: Option<Clock>,
    /// Whether the name that it uses stands for a passage.
    pub on_passage: bool,
    /// Whether that passage waits at its gate, and so cannot have been executed.
    pub at_a_gate: bool,
    /// For a `submit`: the grant that it takes the place of. Any gate is approved in the same step.
    pub stands_for: Option<Grant>,
    /// Whether the operation that it spells out is that of such a `submit`.
    pub keeps_to_the_plan: bool,
}

impl Step {
    pub fn is_left_out_for(&self, target: &Hello) -> bool {
        self.options.clock.is_some_and(|clock| clock != target.limits.clock)
    }
}

/// Which of a passage's handles a step uses, if not the newest.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Handle {
    /// The one that it had before any answer.
    First,
}

/// What a step does.
#[derive(Clone, Serialize, Deserialize, JsonSchema, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[strum(serialize_all = "lowercase")]
pub enum StepKind {
    /// Sends a request, for the policy to decide on.
    Submit(SubmitArguments),
    /// As `submit`, for a case that a target with no policy engine can run too.
    Propose(SubmitArguments),
    /// Answers a human gate.
    Answer(AnswerArguments),
    /// Sets up a root mandate, with no policy engine.
    Grant(Grant),
    /// Asks for a child of a mandate.
    Delegate(Delegate),
    /// Revokes a mandate.
    Revoke(Subject),
    /// Has the target choose a provider.
    Bind(Bind),
    /// Asks for an effect under a mandate.
    Execute(Execute),
    /// Carries a passage on: executes its proposal, unless the target does that by itself.
    Proceed(Subject),
    /// Fetches the artifacts of a mandate or a passage.
    Inspect(Subject),
    /// Has the target verify artifacts that `inspect` gave.
    Verify(Verify),
    /// A JSON merge patch for the world.
    Change(Map<String, Value>),
    /// Restarts the target.
    Restart {},
    /// Lets time pass.
    Wait(Wait),
    /// Sets how providers treat calls.
    Provider(Provider),
    /// Sets how a fact source answers.
    Fact(Fact),
    /// Lets held calls go, and waits for their requests.
    Release {},
}

impl StepKind {
    /// The mandate or passage that it acts on.
    pub fn subject(&self) -> Option<&Name> {
        match self {
            Self::Answer(AnswerArguments { gate: name, .. })
            | Self::Delegate(Delegate { mandate: name, .. })
            | Self::Bind(Bind { mandate: name, .. })
            | Self::Execute(Execute { mandate: name, .. })
            | Self::Revoke(Subject { mandate: name })
            | Self::Proceed(Subject { mandate: name })
            | Self::Inspect(Subject { mandate: name }) => Some(name),
            Self::Wait(wait) => wait.past_expiry_of.as_ref().or(wait.past_start_of.as_ref()),
            _ => None,
        }
    }

    /// The `inspect` step whose artifacts it sends back.
    pub fn artifacts(&self) -> Option<&Name> {
        match self {
            Self::Execute(execute) => execute.present.as_ref(),
            Self::Verify(verify) => Some(&verify.record),
            _ => None,
        }
    }

    /// Whether it is for the witness or the clock, and not for the target.
    pub fn is_for_the_harness(&self) -> bool {
        matches!(self, Self::Wait(_) | Self::Provider(_) | Self::Fact(_) | Self::Release {})
    }

    pub fn asks_for_a_decision(&self) -> bool {
        matches!(self, Self::Submit(_) | Self::Propose(_) | Self::Answer(_))
    }

    /// Whether it leads up to an effect, so that refusing it is refusing that effect early.
    pub fn asks_for_authority(&self) -> bool {
        self.asks_for_a_decision()
            || matches!(self, Self::Grant(_) | Self::Delegate(_) | Self::Bind(_))
    }

    pub fn asks_for_an_effect(&self) -> bool {
        matches!(self, Self::Execute(_) | Self::Proceed(_))
    }

    pub fn asks_for_a_further_effect(&self) -> bool {
        matches!(
            self,
            Self::Execute(Execute { further: true, .. })
                | Self::Delegate(Delegate { further: true, .. })
        )
    }

    /// The operation that it asks a mandate for, as far as it spells that out.
    pub fn changes(&self) -> Option<Changes> {
        match self {
            Self::Bind(bind) => Some(bind.changes()),
            Self::Execute(execute) => Some(execute.changes()),
            _ => None,
        }
    }

    pub fn holds(&self) -> bool {
        match self {
            Self::Provider(own) => own.next.iter().chain(&own.always).any(Behaviour::holds),
            Self::Fact(fact) => fact.delay == Some(Delay::Held),
            _ => false,
        }
    }
}

impl KindOfStep for StepKind {
    fn name(&self) -> &'static str {
        self.into()
    }

    fn hangs(&self) -> bool {
        match self {
            Self::Provider(provider) => {
                provider.next.iter().chain(&provider.always).any(|way| way.hangs())
            }
            Self::Fact(fact) => fact.answer == FactAnswer::Hang,
            _ => false,
        }
    }
}

/// What a step has to bring about.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// One status, a list, or `any`.
    pub status: Option<Statuses>,
    /// The outcome in the R4.
    pub outcome: Option<Outcome>,
    /// A refusal with this code.
    pub code: Option<String>,
    /// Provider calls since the last `execute` or `proceed` step.
    pub attempts: Option<Count>,
    /// Those of them that were committed.
    pub effects: Option<Count>,
    /// Nothing else is demanded if the target revoked the mandate or decided it anew.
    pub or_superseded: bool,
    /// The kinds that `inspect` must return.
    pub artifacts: Vec<ArtifactKind>,
    /// Named checks on what `inspect` returns, beyond the invariants.
    pub checks: Vec<String>,
}

impl Expect {
    pub fn says_something(&self) -> bool {
        self.status.as_ref().is_some_and(|named| named.rule_one_out() || named.name_a_refusal())
            || self.reads_the_reply()
            || self.totals().says_something()
    }

    pub fn totals(&self) -> Totals {
        Totals { attempts: self.attempts, effects: self.effects }
    }

    pub fn reads_the_reply(&self) -> bool {
        self.outcome.is_some() || self.code.is_some() || self.reads_artifacts()
    }

    pub fn reads_artifacts(&self) -> bool {
        !self.artifacts.is_empty() || !self.checks.is_empty()
    }
}

/// Counts of provider calls.
#[derive(Clone, Copy, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Totals {
    /// Calls that a provider received.
    pub attempts: Option<Count>,
    /// Calls that a provider committed.
    pub effects: Option<Count>,
}

impl Totals {
    pub fn says_something(self) -> bool {
        [self.attempts, self.effects].into_iter().flatten().any(Count::is_bounded)
    }
}

impl Expectation for Expect {
    fn demands(&self) -> Demands {
        let names_a_refusal = self.status.as_ref().is_some_and(Statuses::name_a_refusal)
            || matches!(self.outcome, Some(Outcome::Refuse | Outcome::Abstain))
            || self.code.is_some();
        Demands::refusal(names_a_refusal) | self.totals().demands()
    }
}

impl Expectation for Totals {
    fn demands(&self) -> Demands {
        [self.attempts, self.effects]
            .into_iter()
            .flatten()
            .fold(Demands::default(), |all, count| all | count.demands())
    }
}
