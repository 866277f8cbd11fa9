//! What a step can do.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use strum::{IntoStaticStr, VariantNames};

use super::arguments::*;
use crate::suites::stepped::{Name, StepKind};

/// What a step does.
#[derive(Clone, Serialize, Deserialize, JsonSchema, IntoStaticStr, VariantNames)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
#[strum(serialize_all = "lowercase")]
pub enum Action {
    /// Sends a request, for the policy to decide on.
    Submit(Passage),
    /// As `submit`, for a case that a target with no policy engine can run too.
    Propose(Passage),
    /// Answers a human gate.
    Answer(Answer),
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

impl Action {
    /// The mandate or passage that it acts on.
    pub fn subject(&self) -> Option<&Name> {
        match self {
            Self::Answer(Answer { gate: name, .. })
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
    pub fn is_stagecraft(&self) -> bool {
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
        matches!(self, Self::Execute(execute) if execute.further)
    }

    pub fn holds(&self) -> bool {
        matches!(self, Self::Provider(own) if own.next.iter().chain(&own.always).any(|way| way.holds()))
    }
}

impl StepKind for Action {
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
