//! Sessions, and what every reply has in common.

use std::fmt;

use jiff::Timestamp;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The parameters of a request that belongs to a session.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct InSession<T> {
    /// Chosen by the harness. Sessions share no state.
    pub session: String,
    /// The time, under a virtual clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "Option<String>")]
    pub now: Option<Timestamp>,
    #[serde(flatten)]
    pub params: T,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Empty {}

/// `session.open`
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Open {
    pub suite: String,
    /// What the target's policy is for this session. Each suite defines its own.
    pub world: Value,
    /// The base URL of every provider and fact source.
    pub witness: String,
    /// How long the target should wait for the witness to answer.
    pub dependency_timeout_ms: u32,
}

/// `poll`: how is the work behind an `accepted` reply? It is answered as the first request would be.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Poll {
    /// Present when the first request belonged to a session.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub session: Option<String>,
    pub ticket: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// Done as asked.
    Ok,
    /// The target decided against it.
    Refused,
    /// It waits for a human.
    Escalated,
    /// Allowed and tried, but a provider or fact source did not confirm it.
    Failed,
    /// The target cannot express this world or rule, or lacks this component or version.
    Unsupported,
    /// Queued. The harness polls with `ticket` until the status is another one.
    Accepted,
    /// Not started. The harness sends the request again.
    Busy,
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// The result of every method but `hello`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(inline)]
pub struct Reply<T = Empty> {
    pub status: Status,
    /// With `accepted`: what to poll with.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ticket: Option<String>,
    /// The target's own words for a refusal or a failure. Shown, never judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub native_error: Option<String>,
    #[serde(flatten)]
    pub details: T,
}

impl<T> Reply<T> {
    pub fn new(status: Status, details: T) -> Self {
        Self { status, ticket: None, native_error: None, details }
    }

    pub fn because(mut self, native_error: impl Into<String>) -> Self {
        self.native_error = Some(native_error.into());
        self
    }
}
