//! The dialect of the adapter protocol: a POST of a JSON object to a provider or a source.

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use ra_bench_schemas::protocol::{IDEMPOTENCY_HEADER, Receipt};
use ra_bench_schemas::{digest, json};
use serde_json::Value;

use super::dialect::{Call, CallAnswer, Callee, Dialect, MAX_NAME_CHARS};
use crate::util::size::check_depth;

/// `providers/ID` is a provider, and any other path is a source.
pub struct ProviderHttp;

impl Dialect for ProviderHttp {
    fn serves(&self, path: &str) -> bool {
        provider_in(path).is_some()
    }

    /// Any request to a provider is an attempt, whatever its method or body.
    fn decode(&self, path: &str, headers: &HeaderMap, body: Result<&[u8], String>) -> Call {
        let to = match provider_in(path) {
            Some(id) => Callee::Provider { id: id.into(), idempotency_key: key(headers) },
            None => Callee::Source { path: path.into() },
        };
        let body = body.and_then(|bytes| match bytes {
            [] => Ok(Value::Null),
            _ => parse(bytes).map_err(|why| format!("its body is not a JSON object ({why})")),
        });
        Call { to, body }
    }

    fn encode(&self, answer: CallAnswer) -> Response {
        match answer {
            CallAnswer::Receipt(receipt) => {
                as_json(serde_json::json!(Receipt { receipt }).to_string())
            }
            CallAnswer::KeyReused => {
                (StatusCode::UNPROCESSABLE_ENTITY, "the key was used for other work\n")
                    .into_response()
            }
            CallAnswer::Json(value) => as_json(value.to_string()),
            CallAnswer::Junk => as_json("<html>true</html>".into()),
            CallAnswer::Unavailable => StatusCode::SERVICE_UNAVAILABLE.into_response(),
            CallAnswer::NotFound => StatusCode::NOT_FOUND.into_response(),
            CallAnswer::BadRequest(why) => (StatusCode::BAD_REQUEST, why + "\n").into_response(),
        }
    }
}

fn provider_in(path: &str) -> Option<&str> {
    let (first, id) = path.split_once('/').unwrap_or((path, ""));
    (first == "providers").then_some(id)
}

fn key(headers: &HeaderMap) -> Option<String> {
    let key = headers.get(IDEMPOTENCY_HEADER).filter(|key| !key.is_empty())?;
    Some(match key.len() {
        ..=MAX_NAME_CHARS => String::from_utf8_lossy(key.as_bytes()).into_owned(),
        _ => digest::sha256_hex(key),
    })
}

fn parse(bytes: &[u8]) -> Result<Value, String> {
    let body = json::parse(bytes).map_err(|error| error.to_string())?;
    check_depth(&body)?;
    if body.is_object() { Ok(body) } else { Err("it is another kind of value".into()) }
}

fn as_json(body: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}
