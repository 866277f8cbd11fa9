//! Targets that tests make up, served over HTTP on loopback.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use ra_bench_reference::{Fault, Reference, Settings};
use ra_bench_schemas::protocol::Clock;
use serde_json::{Value, json};
use tokio::runtime::Runtime;

use super::{Ran, run};

pub struct Fake {
    pub url: String,
    _runtime: Runtime,
}

/// A request to a fake, with the means to answer it rightly or to call a provider.
#[derive(Clone)]
pub struct Request {
    pub method: String,
    pub params: Value,
    shared: Arc<Shared>,
}

struct Shared {
    reference: Reference,
    witnesses: Mutex<HashMap<Value, String>>,
    client: reqwest::Client,
}

impl Fake {
    /// `answer` gives each request's `result`, or else `{"error": ...}`.
    pub fn new<F>(answer: impl Fn(Request) -> F + Clone + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Value> + Send + 'static,
    {
        Self::around(Reference::default(), answer)
    }

    /// The same, where the right answers are those of `reference`.
    pub fn around<F>(
        reference: Reference,
        answer: impl Fn(Request) -> F + Clone + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Value> + Send + 'static,
    {
        let shared = Arc::new(Shared {
            reference,
            witnesses: Mutex::default(),
            client: reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap(),
        });
        Self::raw(move |message| {
            let (method, params) =
                (message["method"].as_str().unwrap().into(), message["params"].clone());
            if let Some(witness) = params["witness"].as_str() {
                shared.witnesses.lock().unwrap().insert(params["session"].clone(), witness.into());
            }
            let answering = answer(Request { method, params, shared: shared.clone() });
            async move {
                let result = answering.await;
                let (key, value) =
                    result.get("error").map_or(("result", &result), |error| ("error", error));
                json!({"jsonrpc": "2.0", "id": message["id"], key: value})
                    .to_string()
                    .into_response()
            }
        })
    }

    /// `respond` gives the whole HTTP response to each message.
    pub fn raw<F>(respond: impl Fn(Value) -> F + Clone + Send + Sync + 'static) -> Self
    where
        F: Future<Output = Response> + Send + 'static,
    {
        Self::with_headers(move |_, message| respond(message))
    }

    pub fn with_headers<F>(
        respond: impl Fn(HeaderMap, Value) -> F + Clone + Send + Sync + 'static,
    ) -> Self
    where
        F: Future<Output = Response> + Send + 'static,
    {
        let runtime = Runtime::new().unwrap();
        let listener = runtime
            .block_on(async { ra_bench::util::sockets::listen(([127, 0, 0, 1], 0).into()) })
            .unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let routes = axum::Router::new().fallback(move |headers, body: Bytes| {
            respond(headers, serde_json::from_slice(&body).unwrap())
        });
        runtime.spawn(async { axum::serve(listener, routes).await });
        Self { url, _runtime: runtime }
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        run(&[&["--url", &self.url], arguments].concat())
    }
}

impl Request {
    /// The reference's answer.
    pub async fn rightly(&self) -> Value {
        let answer = self.shared.reference.call(&self.method, self.params.clone()).await;
        answer.unwrap_or_else(|error| json!({"error": error}))
    }

    pub fn is_a_step(&self) -> bool {
        self.method.starts_with("ra.")
    }

    pub fn witness(&self) -> String {
        self.shared.witnesses.lock().unwrap()[&self.params["session"]].clone()
    }

    /// Does what an `ra.execute` asks, with no check at all.
    pub async fn call_provider(&self) {
        self.post(
            &format!("{}/providers/campus-eu", self.witness()),
            self.params["operation"].to_string(),
        )
        .await;
    }

    /// The status of the response, if one came.
    pub async fn post(&self, url: &str, body: String) -> Option<u16> {
        let request = self.shared.client.post(url).timeout(std::time::Duration::from_secs(20));
        Some(request.body(body).send().await.ok()?.status().as_u16())
    }
}

pub fn reference(clock: Clock, faults: &[&str]) -> Reference {
    let sound = Reference::new(Settings { clock, ..Settings::default() });
    faults.iter().fold(sound, |reference, name| reference.with_fault(Fault::named(name).unwrap()))
}

pub fn ok() -> Value {
    json!({"status": "ok"})
}

pub fn refused() -> Value {
    json!({"status": "refused"})
}
