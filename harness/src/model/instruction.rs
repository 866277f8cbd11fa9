//! How a case tells the witness to behave.

use std::collections::HashMap;

use ra_bench_schemas::protocol::FACTS_PATH;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// What the harness tells the witness during a run.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Instruction {
    /// How to treat the next calls, whichever providers they reach.
    Next(Vec<Behaviour>),
    /// How one provider treats every call from now on.
    Provider { id: String, behaviour: Behaviour },
    /// How one source answers from now on: about one object, or else about any other.
    Source { path: String, object: Option<String>, answer: SourceAnswer },
    /// Answer the calls that are held.
    Release,
}

/// What a provider does with a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Behaviour {
    /// Commit, and answer with a receipt.
    Commit,
    /// Commit nothing, and answer 503.
    Fail,
    /// Commit nothing, and close the connection well after the dependency time-out.
    Hang,
    /// Commit, and close the connection with no answer.
    Drop,
    /// Commit, and close the connection well after the dependency time-out.
    CommitThenHang,
    /// Commit, and keep the receipt back until released.
    Hold,
    /// Commit nothing, and answer 503 when released.
    HoldThenFail,
}

impl Behaviour {
    pub fn commits(self) -> bool {
        matches!(self, Self::Commit | Self::Drop | Self::CommitThenHang | Self::Hold)
    }

    pub fn hangs(self) -> bool {
        matches!(self, Self::Hang | Self::CommitThenHang)
    }

    pub fn holds(self) -> bool {
        matches!(self, Self::Hold | Self::HoldThenFail)
    }
}

/// How a source answers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SourceAnswer {
    Json(Value),
    /// 503.
    Fail,
    Hang,
    /// 200, with a body that is not JSON.
    Junk,
    /// 404.
    Unknown,
    /// 400, since the question could not be read. No case asks for it.
    Unreadable,
}

/// How the sources answer, after the instructions so far.
#[derive(Default)]
pub struct Sources(HashMap<(String, Option<String>), SourceAnswer>);

impl Sources {
    pub fn follow(&mut self, instruction: &Instruction) {
        if let Instruction::Source { path, object, answer } = instruction {
            self.0.insert((path.clone(), object.clone()), answer.clone());
        }
    }

    /// Whether the answer turns on the object that is asked about.
    pub fn goes_by_object(&self, path: &str) -> bool {
        path.starts_with(FACTS_PATH)
            || self.0.keys().any(|(own, object)| own == path && object.is_some())
    }

    pub fn answer(&self, path: &str, object: Option<&str>) -> &SourceAnswer {
        let about = |object: Option<&str>| self.0.get(&(path.into(), object.map(Into::into)));
        about(object).or_else(|| about(None)).unwrap_or(&SourceAnswer::Unknown)
    }
}
