//! What the witness's core asks of each wire format.

use axum::http::HeaderMap;
use axum::response::Response;
use serde_json::Value;

use super::provider_http::ProviderHttp;

/// A name that a target has chosen is cut off here.
pub const MAX_NAME_CHARS: usize = 1000;

/// Turns one wire's requests into calls, and the core's answers into responses. It decides nothing.
pub trait Dialect: Sync {
    /// Whether a path, without the session's token, is one of this wire's.
    fn serves(&self, path: &str) -> bool;

    /// `body` is the whole body, or why it could not be read whole.
    fn decode(&self, path: &str, headers: &HeaderMap, body: Result<&[u8], String>) -> Call;

    fn encode(&self, answer: CallAnswer) -> Response;
}

/// The first that serves a path takes it.
const DIALECTS: &[&dyn Dialect] = &[&ProviderHttp];

/// A call to a path that no dialect serves is still recorded, as a call to an unknown source.
pub fn dialect_for(path: &str) -> &'static dyn Dialect {
    DIALECTS.iter().copied().find(|dialect| dialect.serves(path)).unwrap_or(&ProviderHttp)
}

/// One request to the witness, in the terms of the transcript.
pub struct Call {
    pub to: Callee,
    /// Null if there was none. The error says why it cannot be read.
    pub body: Result<Value, String>,
}

/// What a call is to.
pub enum Callee {
    /// Something that has effects.
    Provider { id: String, idempotency_key: Option<String> },
    /// Something that is only read.
    Source { path: String },
}

/// What the core answers, unless it closes the connection.
pub enum CallAnswer {
    /// The provider has committed the call.
    Receipt(String),
    /// The idempotency key was used for other work.
    KeyReused,
    Json(Value),
    /// A success, with a body that cannot be read.
    Junk,
    Unavailable,
    NotFound,
    /// The call could not be read, for this reason.
    BadRequest(String),
}
