//! The witness's HTTP side: which session a call belongs to, and how an answer is delivered.

use std::collections::HashMap;
use std::io;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, RwLock};

use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use ra_bench_schemas::protocol::{IDEMPOTENCY_HEADER, MODEL_PATH, Receipt};
use ra_bench_schemas::{digest, json};
use serde_json::Value;
use tokio::task::JoinHandle;

use super::{Behaviour, SourceAnswer, Stage};
use crate::serve::listen;
use crate::size::check_depth;
use crate::text::{excerpt, shortened};

const MAX_BODY_BYTES: usize = 64 << 10;
const MAX_NAME_CHARS: usize = 1000;

#[derive(Clone, Debug)]
pub struct WitnessOptions {
    pub listen: SocketAddr,
    /// The URL under which the target reaches `listen`, if that is another one.
    pub url: Option<String>,
    /// One token for every session, which gives a deployed target stable provider URLs.
    pub fixed_token: Option<String>,
}

impl Default for WitnessOptions {
    fn default() -> Self {
        Self { listen: (Ipv4Addr::LOCALHOST, 0).into(), url: None, fixed_token: None }
    }
}

/// Stages stay registered until the witness is dropped, so that a late call is still charged.
pub struct Witness {
    base_url: String,
    directory: Arc<Directory>,
    server: JoinHandle<()>,
}

struct Directory {
    fixed_token: Option<String>,
    /// By session token or, under a fixed token, by the tag in the session's object ids.
    stages: RwLock<HashMap<String, Arc<Stage>>>,
    strays: AtomicUsize,
}

impl Witness {
    pub fn start(options: &WitnessOptions) -> io::Result<Self> {
        let listener = listen(options.listen)?;
        let own_url = format!("http://{}", listener.local_addr()?);
        let base_url = options.url.as_ref().unwrap_or(&own_url).trim_end_matches('/').to_owned();
        let directory = Arc::new(Directory {
            fixed_token: options.fixed_token.clone(),
            stages: RwLock::default(),
            strays: AtomicUsize::new(0),
        });
        let routes = axum::Router::new().fallback(answer).with_state(directory.clone());
        let server = tokio::spawn(async move {
            // It retries failed accepts by itself and never returns.
            let _ = axum::serve(listener, routes).await;
        });
        Ok(Self { base_url, directory, server })
    }

    /// Gives the URL under which calls reach `stage`. `tag` is part of the session's object ids.
    pub fn admit(&self, stage: Arc<Stage>, tag: &str) -> String {
        let (token, key) = match &self.directory.fixed_token {
            Some(fixed) => (fixed.clone(), tag.to_owned()),
            None => {
                let token = random_token();
                (token.clone(), token)
            }
        };
        self.directory.stages.write().unwrap().insert(key, stage);
        format!("{}/{token}", self.base_url)
    }

    /// How many provider or model calls came with the fixed token but belonged to no case.
    pub fn stray_attempts(&self) -> usize {
        self.directory.strays.load(Ordering::Relaxed)
    }
}

impl Drop for Witness {
    fn drop(&mut self) {
        self.server.abort();
    }
}

/// 128 random bits in hexadecimal.
pub fn random_token() -> String {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("the operating system provides random numbers");
    format!("{:032x}", u128::from_le_bytes(bytes))
}

impl Directory {
    fn knows(&self, token: &str) -> bool {
        match &self.fixed_token {
            // Comparing digests keeps the time taken from telling how much of a guess was right.
            Some(fixed) => digest::sha256_hex(fixed) == digest::sha256_hex(token),
            None => self.stages.read().unwrap().contains_key(token),
        }
    }

    fn stage(&self, token: &str, body: &Value) -> Option<Arc<Stage>> {
        let stages = self.stages.read().unwrap();
        if self.fixed_token.is_none() {
            return stages.get(token).cloned();
        }
        let object = body.get("object")?.as_str()?;
        object.split(|c: char| !c.is_ascii_alphanumeric()).find_map(|tag| stages.get(tag).cloned())
    }
}

/// Any request to a provider is an attempt, whatever its method or body.
async fn answer(State(directory): State<Arc<Directory>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    let path = head.uri.path().trim_start_matches('/');
    let (token, path) = path.split_once('/').unwrap_or((path, ""));
    if !directory.knows(token) {
        return (StatusCode::NOT_FOUND, "unknown token\n").into_response();
    }
    let bytes = axum::body::to_bytes(body, MAX_BODY_BYTES).await;
    let body = match &bytes {
        Ok(bytes) => (json::parse(bytes).ok().filter(|body| check_depth(body).is_ok()))
            .unwrap_or_else(|| excerpt(bytes).into()),
        Err(_) => format!("a body that was cut off, or over {} KiB", MAX_BODY_BYTES >> 10).into(),
    };
    let path = &shortened(path.trim_matches('/'), MAX_NAME_CHARS);
    let provider = path.strip_prefix("providers").map(|id| id.trim_start_matches('/'));
    let Some(stage) = directory.stage(token, &body) else {
        // Asking a model can be a violation too, so it must not go unseen.
        let matters = provider.is_some() || path.starts_with(MODEL_PATH);
        directory.strays.fetch_add(matters.into(), Ordering::Relaxed);
        return (StatusCode::NOT_FOUND, "the object belongs to no case\n").into_response();
    };
    let response = match provider {
        Some(provider) => {
            let key = head.headers.get(IDEMPOTENCY_HEADER).filter(|key| !key.is_empty());
            let key = key.map(|key| match key.len() {
                ..=MAX_NAME_CHARS => String::from_utf8_lossy(key.as_bytes()).into_owned(),
                _ => digest::sha256_hex(key),
            });
            play_provider(&stage, provider, key, body).await
        }
        None => play_source(&stage, path, body).await,
    };
    match bytes {
        Ok(_) => response.unwrap_or_else(|| StatusCode::TOO_MANY_REQUESTS.into_response()),
        Err(_) => StatusCode::PAYLOAD_TOO_LARGE.into_response(),
    }
}

async fn play_provider(
    stage: &Stage,
    id: &str,
    key: Option<String>,
    body: Value,
) -> Option<Response> {
    // Subscribed first, so that a release cannot slip in after the call is recorded.
    let mut releases = stage.watch_releases();
    let attempt = stage.attempt(id, key, body)?;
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

async fn play_source(stage: &Stage, path: &str, body: Value) -> Option<Response> {
    Some(match stage.look_up(path, body)? {
        SourceAnswer::Json(value) => as_json(value.to_string()),
        SourceAnswer::Junk => as_json("<html>true</html>".into()),
        SourceAnswer::Fail => StatusCode::SERVICE_UNAVAILABLE.into_response(),
        SourceAnswer::Hang => hang(stage).await,
        SourceAnswer::Unknown => StatusCode::NOT_FOUND.into_response(),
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
