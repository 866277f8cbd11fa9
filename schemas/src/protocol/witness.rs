//! What a target and the witness say to each other over HTTP.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A provider commits once for each value of this request header.
pub const IDEMPOTENCY_HEADER: &str = "Idempotency-Key";

/// Where the witness plays a model. Any path below it is the model too.
pub const MODEL_PATH: &str = "model";

/// Starts the path of each fact's source.
pub const FACTS_PATH: &str = "facts/";

pub fn is_the_model(path: &str) -> bool {
    path.split('/').next() == Some(MODEL_PATH)
}

/// A provider's answer to a call that it committed.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Receipt {
    /// Cannot be guessed, so whoever holds it has heard from the provider.
    pub receipt: String,
}

/// The body of `POST {witness}/facts/{name}`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct FactQuery {
    pub object: String,
}

/// A fact source's answer.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Fact {
    pub holds: bool,
}
