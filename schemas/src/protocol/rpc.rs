//! The JSON-RPC 2.0 envelope.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The largest message that either side has to read.
pub const MAX_MESSAGE_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
pub enum Version {
    #[serde(rename = "2.0")]
    V2,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Request {
    pub jsonrpc: Version,
    pub id: Value,
    pub method: String,
    #[serde(default)]
    pub params: Value,
}

/// Holds either `result` or `error`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Response {
    pub jsonrpc: Version,
    pub id: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub error: Option<RpcError>,
}

impl Response {
    pub fn new(id: Value, answer: Result<Value, RpcError>) -> Self {
        let (result, error) = match answer {
            Ok(result) => (Some(result), None),
            Err(error) => (None, Some(error)),
        };
        Self { jsonrpc: Version::V2, id, result, error }
    }
}

/// Something went wrong in the adapter or the target. It never counts as a refusal.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema, thiserror::Error)]
#[error("JSON-RPC error {code}: {message}")]
pub struct RpcError {
    pub code: i64,
    pub message: String,
}

impl RpcError {
    pub fn parse_error(cause: impl ToString) -> Self {
        Self { code: -32700, message: cause.to_string() }
    }

    pub fn invalid_request(cause: impl ToString) -> Self {
        Self { code: -32600, message: cause.to_string() }
    }

    pub fn method_not_found(method: &str) -> Self {
        Self { code: -32601, message: format!("no method {method:?}") }
    }

    pub fn invalid_params(cause: impl ToString) -> Self {
        Self { code: -32602, message: cause.to_string() }
    }

    pub fn internal(cause: impl ToString) -> Self {
        Self { code: -32603, message: cause.to_string() }
    }
}
