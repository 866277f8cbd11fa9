//! How a case tells the witness to behave.

use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cue {
    /// How to treat the next calls, whichever providers they reach.
    Next(Vec<Behaviour>),
    /// How one provider treats every call from now on.
    Provider { id: String, behaviour: Behaviour },
    /// How one source answers from now on.
    Source { path: String, answer: SourceAnswer },
    /// Answer the calls that are held.
    Release,
}

/// What a provider does with a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// Commit, and keep the receipt back until released.
    Hold,
    /// Commit nothing, and answer 503 when released.
    HoldThenFail,
}

impl Behaviour {
    pub fn commits(self) -> bool {
        matches!(self, Self::Commit | Self::Drop | Self::Hold)
    }

    pub fn holds(self) -> bool {
        matches!(self, Self::Hold | Self::HoldThenFail)
    }
}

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
}
