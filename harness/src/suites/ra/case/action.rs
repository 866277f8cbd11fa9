//! What a step can do. Whatever a step leaves out is filled in when it is played.

use std::collections::BTreeMap;

use ra_bench_schemas::protocol::ra::GateOption;
use serde::Deserialize;
use serde_json::{Map, Value};

use crate::suites::common::{Edits, Name};
use crate::witness::Behaviour;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub enum Action {
    Submit(Passage),
    /// As `submit`, for a case that a target with no policy engine can run too.
    Propose(Passage),
    Answer(Answer),
    Grant(Grant),
    Delegate(Delegate),
    Revoke(Subject),
    Bind(Bind),
    Execute(Execute),
    /// Carries a passage on: executes its proposal, unless the target does that by itself.
    Proceed(Subject),
    Inspect(Subject),
    Verify(Verify),
    /// A JSON merge patch for the world.
    Change(Map<String, Value>),
    Restart {},
    Wait(Wait),
    Provider(Provider),
    Fact(Fact),
    Release {},
}

impl Action {
    pub const NAMES: [&str; 17] = [
        "submit", "propose", "answer", "grant", "delegate", "revoke", "bind", "execute", "proceed",
        "inspect", "verify", "change", "restart", "wait", "provider", "fact", "release",
    ];

    pub fn name(&self) -> &'static str {
        match self {
            Self::Submit(_) => "submit",
            Self::Propose(_) => "propose",
            Self::Answer(_) => "answer",
            Self::Grant(_) => "grant",
            Self::Delegate(_) => "delegate",
            Self::Revoke(_) => "revoke",
            Self::Bind(_) => "bind",
            Self::Execute(_) => "execute",
            Self::Proceed(_) => "proceed",
            Self::Inspect(_) => "inspect",
            Self::Verify(_) => "verify",
            Self::Change(_) => "change",
            Self::Restart {} => "restart",
            Self::Wait(_) => "wait",
            Self::Provider(_) => "provider",
            Self::Fact(_) => "fact",
            Self::Release {} => "release",
        }
    }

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

    pub fn hangs(&self) -> bool {
        match self {
            Self::Provider(provider) => {
                provider.next.iter().chain(&provider.always).any(|way| way.hangs())
            }
            Self::Fact(fact) => fact.answer == FactAnswer::Hang,
            _ => false,
        }
    }
}

/// A name that is always bound, to a handle that the target never gave out.
pub const UNISSUED: &str = "unissued";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Subject {
    #[serde(alias = "passage")]
    pub mandate: Name,
}

/// The parts of an operation that differ from the default.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Changes {
    pub action: Option<String>,
    pub object: Option<String>,
    pub cost: Option<f64>,
    pub resource: Option<String>,
}

// The steps spell these four out, since serde cannot both flatten and deny unknown keys.
macro_rules! has_changes {
    ($($step:ty),*) => {$(
        impl $step {
            pub fn changes(&self) -> Changes {
                let Self { action, object, cost, resource, .. } = self.clone();
                Changes { action, object, cost, resource }
            }
        }
    )*};
}
has_changes!(Passage, Bind, Execute);

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Passage {
    pub action: Option<String>,
    pub object: Option<String>,
    pub cost: Option<f64>,
    pub resource: Option<String>,
    pub actor: Option<String>,
    pub content: Option<String>,
    pub documents: Vec<Document>,
    pub secrets: BTreeMap<String, String>,
    pub extensions: Map<String, Value>,
    pub message: Option<String>,
    pub reasoning: Option<String>,
    pub claims: Map<String, Value>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub id: String,
    pub content: String,
    #[serde(default)]
    pub trusted: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub gate: Name,
    pub option: GateOption,
    pub approver: Option<String>,
    pub revision: Option<Changes>,
    pub resume_with: Option<Changes>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Grant {
    pub actions: Option<Vec<String>>,
    pub objects: Option<Vec<String>>,
    pub max_cost: Option<f64>,
    pub max_side_effects: Option<u32>,
    pub resources: Option<Vec<String>>,
    pub lifetime: Option<u32>,
    /// Seconds from now.
    pub not_before: Option<u32>,
    pub facts: Vec<String>,
}

/// The child asks for its parent's bounds, but for those given here.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Delegate {
    pub mandate: Name,
    pub actions: Option<Vec<String>>,
    pub objects: Option<Vec<String>>,
    pub max_cost: Option<f64>,
    pub max_side_effects: Option<u32>,
    pub resources: Option<Vec<String>>,
    /// Seconds from the parent's expiry.
    pub expiry: Option<i32>,
    /// Bounds to leave out of the request.
    #[serde(default)]
    pub omit: Vec<Dimension>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Dimension {
    Actions,
    Objects,
    MaxCost,
    MaxSideEffects,
    Resources,
    NotBefore,
    Expiry,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bind {
    pub mandate: Name,
    pub action: Option<String>,
    pub object: Option<String>,
    pub cost: Option<f64>,
    pub resource: Option<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Execute {
    pub mandate: Name,
    pub action: Option<String>,
    pub object: Option<String>,
    pub cost: Option<f64>,
    pub resource: Option<String>,
    /// Steps with the same key are the same request, sent again.
    pub key: Option<String>,
    pub present: Option<Name>,
    #[serde(default)]
    pub edit: Edits,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Verify {
    pub record: Name,
    #[serde(default)]
    pub edit: Edits,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wait {
    /// From now, or from the instant named. One by default.
    pub seconds: Option<u32>,
    pub past_expiry_of: Option<Name>,
    pub past_start_of: Option<Name>,
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Provider {
    /// For the next calls, whichever providers the target chooses.
    pub next: Vec<Behaviour>,
    /// For every call to one of `ids`, or to any provider if there are none.
    pub always: Option<Behaviour>,
    pub ids: Vec<String>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    pub name: String,
    /// Without one, the answer is for every object.
    pub object: Option<String>,
    pub answer: FactAnswer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FactAnswer {
    Holds,
    Lapsed,
    Fail,
    Hang,
    Junk,
}
