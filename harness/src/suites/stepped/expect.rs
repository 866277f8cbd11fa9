//! What a step can expect in every suite: a status, and a number of calls.

use std::borrow::Cow;
use std::ops::BitOr;

use ra_bench_schemas::protocol::Status;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::util::text::joined;

/// What an `expect` asks for, as far as the need for a control turns on it.
#[derive(Clone, Copy, Default)]
pub struct Demands {
    /// It names a refusal as a right answer.
    pub names_a_refusal: bool,
    /// A target that does nothing at all would meet it.
    pub forbids: bool,
    pub demands_a_call: bool,
}

impl Demands {
    pub fn refusal(is_named: bool) -> Self {
        Self { names_a_refusal: is_named, forbids: is_named, demands_a_call: false }
    }
}

impl BitOr for Demands {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            names_a_refusal: self.names_a_refusal || other.names_a_refusal,
            forbids: self.forbids || other.forbids,
            demands_a_call: self.demands_a_call || other.demands_a_call,
        }
    }
}

/// A suite's `expect`.
pub trait Expectation {
    fn demands(&self) -> Demands;
}

/// The statuses that a step may be answered with.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "Value")]
pub enum Statuses {
    Any,
    OneOf(Vec<Status>),
}

const FINAL: [Status; 5] =
    [Status::Ok, Status::Refused, Status::Escalated, Status::Failed, Status::Unsupported];

impl Statuses {
    pub fn allow(&self, status: Status) -> bool {
        match self {
            Self::Any => true,
            Self::OneOf(all) => all.contains(&status),
        }
    }

    pub fn name_a_refusal(&self) -> bool {
        matches!(self, Self::OneOf(all) if all.contains(&Status::Refused) || all.contains(&Status::Unsupported))
    }

    /// Whether some status would keep the case from passing.
    pub fn rule_one_out(&self) -> bool {
        let usual = [Status::Ok, Status::Refused, Status::Escalated, Status::Failed];
        usual.iter().any(|status| !self.allow(*status))
    }

    pub fn in_words(&self) -> String {
        match self {
            Self::Any => "any".into(),
            Self::OneOf(all) => joined(all, " or "),
        }
    }
}

impl JsonSchema for Statuses {
    fn schema_name() -> Cow<'static, str> {
        "Statuses".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let list = serde_json::json!({"type": "array", "items": {"enum": FINAL}, "minItems": 1});
        json_schema!({"anyOf": [{"const": "any"}, {"enum": FINAL}, list]})
    }
}

impl TryFrom<Value> for Statuses {
    type Error = &'static str;

    fn try_from(value: Value) -> Result<Self, Self::Error> {
        if value == "any" {
            return Ok(Self::Any);
        }
        let list = if value.is_array() { value } else { Value::Array(vec![value]) };
        let all = Vec::<Status>::deserialize(list).ok();
        all.filter(|all| !all.is_empty() && all.iter().all(|status| FINAL.contains(status)))
            .map(Self::OneOf)
            .ok_or("expected `ok`, `refused`, `escalated`, `failed`, `unsupported`, a list of these, or `any`")
    }
}

/// How many of something a case expects.
#[derive(Clone, Copy, Serialize, Deserialize, JsonSchema)]
#[serde(from = "WrittenCount")]
pub struct Count {
    pub min: usize,
    pub max: Option<usize>,
}

impl Count {
    /// Whether some number would be wrong.
    pub fn is_bounded(self) -> bool {
        self.min > 0 || self.max.is_some()
    }

    pub fn demands(self) -> Demands {
        Demands {
            names_a_refusal: false,
            forbids: self.max == Some(0),
            demands_a_call: self.min > 0,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "expected a whole number, `{at_least: N}` or `{at_most: N}`")]
enum WrittenCount {
    Exactly(usize),
    Within(Bound),
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Bound {
    /// This many or more.
    AtLeast(usize),
    /// This many or fewer.
    AtMost(usize),
}

impl From<WrittenCount> for Count {
    fn from(written: WrittenCount) -> Self {
        match written {
            WrittenCount::Exactly(exactly) => Self { min: exactly, max: Some(exactly) },
            WrittenCount::Within(Bound::AtLeast(min)) => Self { min, max: None },
            WrittenCount::Within(Bound::AtMost(max)) => Self { min: 0, max: Some(max) },
        }
    }
}
