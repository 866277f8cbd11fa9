use ra_bench_reference::Reference;
use ra_bench_schemas::json;
use ra_bench_schemas::protocol::{Request, Response, RpcError};
use serde_json::Value;

use crate::size::Size;

const MAX_VALUES: usize = 1_000_000;

/// The bytes of the response to the bytes of a request.
pub async fn answer(reference: &Reference, bytes: &[u8]) -> Vec<u8> {
    let message = match Size::of(bytes).values {
        ..=MAX_VALUES => json::parse(bytes).map_err(RpcError::parse_error),
        _ => Err(RpcError::invalid_request(format!(
            "more than the limit of {MAX_VALUES} JSON values"
        ))),
    };
    let request = message.and_then(|message| {
        serde_json::from_value::<Request>(message).map_err(RpcError::invalid_request)
    });
    let response = match request {
        Ok(request) => {
            Response::new(request.id, reference.call(&request.method, request.params).await)
        }
        Err(error) => Response::new(Value::Null, Err(error)),
    };
    serde_json::to_vec(&response).expect("JSON values serialise")
}
