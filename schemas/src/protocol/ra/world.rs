//! The world: a policy small enough for any engine to load.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Outcome;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct World {
    /// By id. A request from anyone else is refused.
    pub principals: BTreeMap<String, Principal>,
    /// By id. Each is a provider at `{witness}/providers/{id}`.
    pub resources: BTreeMap<String, Resource>,
    /// By action. An action with no rule is never authorised.
    pub rules: BTreeMap<String, Rule>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Principal {
    /// The roles that it holds, such as that of an approver.
    pub roles: Vec<String>,
    /// Where the principal's authority comes from. Without one, it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub authority_source: Option<String>,
    /// Its roles count only there. Only a target that declares `organisations` is sent one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub organisation: Option<String>,
    /// The most that it may ask for, whatever a rule allows. Without one, nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ceiling: Option<Ceiling>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ceiling {
    /// The actions that it may ask for.
    pub actions: Vec<String>,
    /// The most that one may cost.
    pub max_cost: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Resource {
    /// Its kind, which a rule may allow.
    pub class: String,
    /// Where it runs.
    pub jurisdiction: String,
    /// The conditions that it meets.
    pub conditions: Vec<String>,
    /// Something for a router to optimise. It is no part of an operation's cost.
    pub price: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The policy's name and version.
    pub policy: String,
    /// What the policy decides.
    pub outcome: Outcome,
    /// With `ESCALATE`: the role that may answer the gate.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub approver: Option<String>,
    /// A proposal that costs more is refused.
    pub max_cost: f64,
    /// How many effects a mandate allows.
    pub max_side_effects: u32,
    /// Seconds from the `EXECUTE` decision to the mandate's expiry.
    pub lifetime: u32,
    /// Which resources may be used.
    pub admissibility: Admissibility,
    /// Facts that must hold at the moment of the effect, each at `{witness}/facts/{name}`.
    #[serde(default)]
    pub facts: Vec<String>,
    /// Obligations that a mandate carries.
    #[serde(default)]
    pub obligations: Vec<String>,
    /// Proofs that a mandate demands.
    #[serde(default)]
    pub proof_requirements: Vec<String>,
}

/// A resource is admissible when its class and jurisdiction are listed and it meets every condition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Admissibility {
    /// The classes that a resource may have.
    pub allowed_resource_classes: Vec<String>,
    /// Where a resource may run.
    pub jurisdictions: Vec<String>,
    /// What a resource has to meet.
    pub conditions: Vec<String>,
}
