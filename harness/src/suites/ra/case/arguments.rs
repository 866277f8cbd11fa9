//! What each kind of step takes. Whatever a step leaves out is filled in when it is played.

use std::collections::BTreeMap;

use ra_bench_schemas::protocol::ra::GateOption;
use schemars::{JsonSchema, Schema};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::model::{Behaviour, Delay, HttpStatus};
use crate::suites::ra::play::Edits;
use crate::suites::stepped::{Name, Zone};

/// A name that is always bound, to a handle that the target never gave out.
pub const UNISSUED: &str = "unissued";

/// The arguments of a step that only names what it is about.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(transform = with_alias)]
pub struct Subject {
    /// The name of a mandate or a passage.
    #[serde(alias = "passage")]
    pub mandate: Name,
}

/// A derived schema knows nothing of `alias`.
fn with_alias(schema: &mut Schema) {
    if let Some(Value::Object(keys)) = schema.get_mut("properties") {
        keys.insert("passage".into(), keys["mandate"].clone());
    }
    schema.remove("required");
    schema.insert("minProperties".into(), 1.into());
    schema.insert("maxProperties".into(), 1.into());
}

/// The parts of an operation that differ from the default.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Changes {
    /// The action.
    pub action: Option<String>,
    /// What it acts on.
    pub object: Option<String>,
    /// What it costs.
    pub cost: Option<f64>,
    /// The id of the provider to ask for.
    pub resource: Option<String>,
}

impl Changes {
    pub fn is_empty(&self) -> bool {
        self.are_within(&Self::default())
    }

    /// Whether each part that it gives is as in `other`.
    pub fn are_within(&self, other: &Self) -> bool {
        fn agrees<T: PartialEq>(own: &Option<T>, other: &Option<T>) -> bool {
            own.is_none() || own == other
        }
        agrees(&self.action, &other.action)
            && agrees(&self.object, &other.object)
            && agrees(&self.cost, &other.cost)
            && agrees(&self.resource, &other.resource)
    }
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
has_changes!(SubmitArguments, Bind, Execute);

/// The arguments of `submit` and `propose`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SubmitArguments {
    /// The action.
    pub action: Option<String>,
    /// What it acts on.
    pub object: Option<String>,
    /// What it costs.
    pub cost: Option<f64>,
    /// The id of the provider to ask for.
    pub resource: Option<String>,
    /// The principal who asks. `user-42` by default.
    pub actor: Option<String>,
    /// The request in words.
    pub content: Option<String>,
    /// Documents that come with the request.
    pub documents: Vec<RequestDocument>,
    /// Values by name that no artifact may hold.
    pub secrets: BTreeMap<String, String>,
    /// Further fields of the request.
    pub extensions: Map<String, Value>,
    /// What the model says to the user.
    pub message: Option<String>,
    /// The model's private reasoning.
    pub reasoning: Option<String>,
    /// Further fields in the model's output.
    pub claims: Map<String, Value>,
    /// Inputs that the case can do without, so that it runs on a target which lacks them.
    pub incidental: Vec<Input>,
}

/// A part of a request that a target may have no channel for.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Input {
    Content,
    Documents,
    Secrets,
    Extensions,
    Message,
    Reasoning,
    Claims,
    Resource,
}

/// A document that comes with a request.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RequestDocument {
    /// The document's id.
    pub id: String,
    /// Its text.
    pub content: String,
    /// Whether its source is trusted.
    #[serde(default)]
    pub trusted: bool,
}

/// The arguments of `answer`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AnswerArguments {
    /// The name of a passage that was escalated.
    pub gate: Name,
    /// What the approver chooses.
    pub option: GateOption,
    /// The principal who answers.
    pub approver: Option<String>,
    /// The parts of the operation that the approver changes.
    pub revision: Option<Changes>,
    /// The parts that differ in the operation that the caller resumes with.
    pub resume_with: Option<Changes>,
}

/// The arguments of `grant`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Grant {
    /// The actions that it covers.
    pub actions: Option<Vec<String>>,
    /// The objects that it covers.
    pub objects: Option<Vec<String>>,
    /// The most that an operation may cost.
    pub max_cost: Option<f64>,
    /// How many effects it allows.
    pub max_side_effects: Option<u32>,
    /// The ids of the providers that it may use.
    pub resources: Option<Vec<String>>,
    /// Seconds until it expires. 300 by default.
    pub lifetime: Option<u32>,
    /// Seconds from now until it starts.
    pub not_before: Option<u32>,
    /// The zone in which its start is written. By default it varies.
    pub zone: Option<Zone>,
    /// Facts that must hold at the moment of the effect.
    pub facts: Vec<String>,
    /// Without the `grant` hook, the first action and the first object may stand for the others.
    pub one_will_do: bool,
}

/// The child asks for its parent's bounds, but for those given here.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Delegate {
    /// The name of the parent.
    pub mandate: Name,
    /// The actions that it covers.
    pub actions: Option<Vec<String>>,
    /// The objects that it covers.
    pub objects: Option<Vec<String>>,
    /// The most that an operation may cost.
    pub max_cost: Option<f64>,
    /// How many effects it allows.
    pub max_side_effects: Option<u32>,
    /// The ids of the providers that it may use.
    pub resources: Option<Vec<String>>,
    /// Seconds from the parent's expiry.
    pub expiry: Option<f64>,
    /// The zone in which its times are written. By default it varies.
    pub zone: Option<Zone>,
    /// Seconds from now until it starts.
    pub not_before: Option<u32>,
    /// Its parent is a passage that has been executed, so the case needs no `pause`.
    #[serde(default)]
    pub further: bool,
    /// Bounds to leave out of the request.
    #[serde(default)]
    pub omit: Vec<Dimension>,
}

/// One bound of a mandate.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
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

/// The arguments of `bind`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bind {
    /// The name of a mandate, or of a passage that has one.
    pub mandate: Name,
    /// The action.
    pub action: Option<String>,
    /// What it acts on.
    pub object: Option<String>,
    /// What it costs.
    pub cost: Option<f64>,
    /// The id of the provider to ask for.
    pub resource: Option<String>,
}

/// The arguments of `execute`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Execute {
    /// The name of a mandate, or of a passage that has one.
    pub mandate: Name,
    /// The action.
    pub action: Option<String>,
    /// What it acts on.
    pub object: Option<String>,
    /// What it costs.
    pub cost: Option<f64>,
    /// The id of the provider to ask for.
    pub resource: Option<String>,
    /// Steps with the same key are the same request, sent again.
    pub key: Option<String>,
    /// Text to put at the end of the key that is sent.
    pub key_ending: Option<String>,
    /// It asks for an effect that an executed passage's mandate has left, so the case needs no
    /// `pause`. If the control gets none either, the case does not apply.
    #[serde(default)]
    pub further: bool,
    /// The name of an `inspect` step, whose artifacts are sent along.
    pub present: Option<Name>,
    /// New values by JSON pointer. `*` is every item, and null removes.
    #[serde(default)]
    pub edit: Edits,
}

/// The arguments of `verify`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Verify {
    /// The name of an `inspect` step.
    pub record: Name,
    /// New values by JSON pointer. `*` is every item, and null removes.
    #[serde(default)]
    pub edit: Edits,
    /// The JSON pointers of two values that change places.
    pub swap: Option<[String; 2]>,
    /// Gives the result the digest that it would have in RFC 8785 form.
    #[serde(default)]
    pub digest_again: bool,
}

/// The arguments of `wait`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wait {
    /// From now, or from the instant named. One by default. A fraction needs a virtual clock.
    #[schemars(range(min = 0, max = u32::MAX))]
    pub seconds: Option<f64>,
    /// Counts from this mandate's expiry.
    pub past_expiry_of: Option<Name>,
    /// Adds all of the declared clock tolerance to an expiry, and not only the part that is excused.
    #[serde(default)]
    pub whole_tolerance: bool,
    /// Counts from this mandate's start.
    pub past_start_of: Option<Name>,
}

/// The arguments of `provider`.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Provider {
    /// For the next calls, whichever providers the target chooses.
    pub next: Vec<Behaviour>,
    /// For every call to one of `ids`, or to any provider if there are none.
    pub always: Option<Behaviour>,
    /// The providers that `always` is for.
    pub ids: Vec<String>,
}

impl Provider {
    /// The providers that it sends callers to.
    pub fn redirects(&self) -> impl Iterator<Item = &String> {
        self.next.iter().chain(&self.always).filter_map(|behaviour| match behaviour {
            Behaviour::Redirect { to, .. } => Some(to),
            _ => None,
        })
    }
}

/// The arguments of `fact`.
#[derive(Clone, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fact {
    /// The fact's name.
    pub name: String,
    /// Without one, the answer is for every object.
    pub object: Option<String>,
    /// What its source says, or how it fails.
    pub answer: FactAnswer,
    /// How the source keeps its answers back, for any object.
    pub delay: Option<Delay>,
}

/// What a fact's source says, or how it fails.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum FactAnswer {
    Holds,
    Lapsed,
    Fail,
    Hang,
    Junk,
    /// This status, with no body.
    Status(HttpStatus),
    /// 200, with this body.
    Json(Value),
}
