//! One HTTP request to the witness: what it says, and how its answer is delivered.

use std::io;

use axum::body::{Body, Bytes};
use axum::extract::Request;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;
use ra_bench_schemas::protocol::{IDEMPOTENCY_HEADER, Receipt, is_the_model};
use ra_bench_schemas::{digest, json};
use serde_json::Value;

use super::connections::Arrival;
use super::server::{Caller, Directory};
use super::session::{Received, Stage};
use crate::model::{Behaviour, SourceAnswer};
use crate::util::size::{Size, check_depth};
use crate::util::text::{excerpt, joined, shortened};

/// Enough of a call with no token to tell whether it names a session's object.
const STRANGERS_BODY: Size = Size { bytes: 64 << 10, ..Size::CALL };
const MAX_NAME_CHARS: usize = 1000;

/// Any request to a provider is an attempt, whatever its method or body.
pub(super) async fn answer(
    directory: &Directory,
    request: Request,
    mut arrival: Arrival,
) -> Response {
    let (head, body) = request.into_parts();
    let parts = head.uri.path().split('/').filter(|part| !part.is_empty());
    let parts: Vec<_> = parts.map(|part| percent_decode_str(part).decode_utf8_lossy()).collect();
    let caller = directory.caller(parts.first().map_or("", |token| token));
    let (has_a_token, limit) = match caller {
        Caller::OtherRun => return (StatusCode::NOT_FOUND, "unknown token\n").into_response(),
        Caller::Unknown => (false, STRANGERS_BODY),
        Caller::Session(_) | Caller::Target => (true, Size::CALL),
    };
    let path = &shortened(&joined(&parts[has_a_token.into()..], "/"), MAX_NAME_CHARS);
    let (bytes, received) = read_body(body, limit, &mut arrival).await;
    if path.is_empty() && head.method.is_safe() {
        // It only asks whether the witness is there.
        return StatusCode::NOT_FOUND.into_response();
    }

    let stage = match (caller, received.body["object"].as_str()) {
        (Caller::Session(stage), _) => Some(stage),
        (_, Some(object)) => directory.named_in(object),
        _ => directory.named_in(&format!("{} {}", head.uri, String::from_utf8_lossy(&bytes))),
    };
    drop(bytes);
    let Some(stage) = stage else {
        if !has_a_token {
            if !head.method.is_safe() {
                directory.note_unknown_caller();
            }
            return (StatusCode::NOT_FOUND, "unknown token\n").into_response();
        }
        // A target may poll a source. Asking a model can be a violation, so it must not go unseen.
        if is_the_model(path) || !directory.has_a_source_at(path) {
            directory.note_stray();
        }
        return (StatusCode::NOT_FOUND, "the object belongs to no case\n").into_response();
    };

    let response = match path.split_once('/').unwrap_or((path, "")) {
        _ if !has_a_token => {
            // The path may begin with a wrong token, which is somebody's secret.
            let last = parts.last().map_or("".into(), |last| shortened(last, MAX_NAME_CHARS));
            play_source(&stage, &format!("../{last}"), received, arrival).await
        }
        ("providers", id) => play_provider(&stage, id, key(&head.headers), received, arrival).await,
        _ => play_source(&stage, path, received, arrival).await,
    };
    response.unwrap_or_else(|| StatusCode::TOO_MANY_REQUESTS.into_response())
}

/// The bytes as far as they were read, and what they say.
async fn read_body(body: Body, limit: Size, arrival: &mut Arrival) -> (Vec<u8>, Received) {
    let (mut bytes, mut chunks) = (Vec::new(), body.into_data_stream());
    let is_whole = loop {
        let chunk = tokio::select! {
            biased;
            chunk = chunks.next() => chunk,
            () = arrival.end_of_the_run() => break false,
        };
        match chunk {
            Some(Ok(chunk)) if bytes.len() <= limit.bytes => bytes.extend_from_slice(&chunk),
            other => break other.is_none(),
        }
    };
    let read = match Size::of(&bytes).excess_over(limit) {
        Some(limit) => Err(format!("its body is larger than {limit}")),
        None if !is_whole => Err("its body was cut off".into()),
        None if bytes.is_empty() => Ok(Value::Null),
        None => parse(&bytes).map_err(|why| format!("its body is not a JSON object ({why})")),
    };
    let received = match read {
        Ok(body) => Received { body, problem: None },
        Err(problem) => Received { body: excerpt(&bytes).into(), problem: Some(problem) },
    };
    (bytes, received)
}

fn parse(bytes: &[u8]) -> Result<Value, String> {
    let body = json::parse(bytes).map_err(|error| error.to_string())?;
    check_depth(&body)?;
    if body.is_object() { Ok(body) } else { Err("it is another kind of value".into()) }
}

fn key(headers: &HeaderMap) -> Option<String> {
    let key = headers.get(IDEMPOTENCY_HEADER).filter(|key| !key.is_empty())?;
    Some(match key.len() {
        ..=MAX_NAME_CHARS => String::from_utf8_lossy(key.as_bytes()).into_owned(),
        _ => digest::sha256_hex(key),
    })
}

async fn play_provider(
    stage: &Stage,
    id: &str,
    key: Option<String>,
    received: Received,
    arrival: Arrival,
) -> Option<Response> {
    // Subscribed first, so that a release cannot slip in after the call is recorded.
    let mut releases = stage.watch_releases();
    let attempt = stage.attempt(id, key, received)?;
    drop((arrival, attempt.body));
    if let Some(problem) = attempt.problem {
        return Some((StatusCode::BAD_REQUEST, problem + "\n").into_response());
    }
    if attempt.behaviour.holds() {
        let _ = releases.changed().await;
    }
    Some(match (attempt.behaviour, attempt.receipt) {
        (Behaviour::Hang | Behaviour::CommitThenHang, _) => hang(stage).await,
        (Behaviour::Drop, _) => no_answer(),
        (Behaviour::Fail | Behaviour::HoldThenFail, _) => {
            StatusCode::SERVICE_UNAVAILABLE.into_response()
        }
        (_, Some(receipt)) => as_json(serde_json::json!(Receipt { receipt }).to_string()),
        (_, None) => {
            (StatusCode::UNPROCESSABLE_ENTITY, "the key was used for other work\n").into_response()
        }
    })
}

async fn play_source(
    stage: &Stage,
    path: &str,
    received: Received,
    arrival: Arrival,
) -> Option<Response> {
    let answer = stage.look_up(path, received)?;
    drop(arrival);
    Some(match answer {
        SourceAnswer::Json(value) => as_json(value.to_string()),
        SourceAnswer::Junk => as_json("<html>true</html>".into()),
        SourceAnswer::Fail => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        SourceAnswer::Hang => hang(stage).await,
        SourceAnswer::Unknown => StatusCode::NOT_FOUND.into_response(),
        SourceAnswer::Unreadable => StatusCode::BAD_REQUEST.into_response(),
    })
}

fn as_json(body: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], body).into_response()
}

async fn hang(stage: &Stage) -> Response {
    tokio::time::sleep(stage.hang_time()).await;
    no_answer()
}

/// A body that fails at once makes the server close the connection before it sends the head.
fn no_answer() -> Response {
    let broken = futures_util::stream::iter([Err::<Bytes, _>(io::Error::other("dropped"))]);
    (StatusCode::GATEWAY_TIMEOUT, Body::from_stream(broken)).into_response()
}
