//! `--url`: one POST for each request.

use std::error::Error;
use std::net::IpAddr;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use async_trait::async_trait;
use reqwest::header::{self, HeaderMap};
use reqwest::{Certificate, Client, Identity, StatusCode, Url, redirect, retry};
use serde_json::Value;

use super::target::{CallError, Ending, Target, Timeouts};
use super::{advice, envelope};
use crate::util::size::Size;
use crate::util::text::{excerpt, joined};

/// Under the two seconds after which common servers close a connection. A request that crossed such
/// a close would be lost, since none is sent twice.
const LONGEST_IDLE: Duration = Duration::from_secs(1);

const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);

/// What it takes to be let in. It goes to the one URL and nowhere else.
#[derive(Clone, Default)]
pub struct Access {
    pub headers: HeaderMap,
    /// Trusted in place of the platform's store, unless there are none.
    pub authorities: Vec<Certificate>,
    pub identity: Option<Identity>,
}

/// A target behind a URL.
pub struct Http {
    url: Url,
    client: Result<Client, CallError>,
    timeouts: Timeouts,
    next_id: AtomicU64,
}

impl Http {
    pub fn new(url: Url, access: Access, timeouts: Timeouts) -> Self {
        // A redirect would carry credentials elsewhere, and a retry could repeat an effect.
        let mut builder = Client::builder()
            .redirect(redirect::Policy::none())
            .retry(retry::never())
            .pool_idle_timeout(LONGEST_IDLE)
            .default_headers(access.headers);
        if let Some(identity) = access.identity {
            builder = builder.identity(identity);
        }
        if is_loopback(&url) {
            builder = builder.no_proxy();
        }
        // Without this, a client for plain HTTP cannot be built on a machine without CA certificates.
        if url.scheme() == "http" || !access.authorities.is_empty() {
            builder = builder.tls_certs_only(access.authorities);
        }
        let client = builder.build().map_err(|error| {
            let causes = causes(error);
            CallError::new(describe(&url, &causes)).fix(advice::for_connection(&url, &causes))
        });
        Self { url, client, timeouts, next_id: AtomicU64::new(1) }
    }

    async fn post(&self, method: &str, params: Value) -> Result<Value, CallError> {
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        let request = envelope::request(id, method, params);
        let limit = envelope::limit_for(&request);
        let request = (self.client.clone()?.post(self.url.clone()))
            .header(header::CONTENT_TYPE, "application/json")
            .body(request);
        let is_hello = method == "hello";
        let lost = |error| {
            let causes = causes(error);
            let fix = advice::for_connection(&self.url, &causes).filter(|_| is_hello);
            CallError::not_up(describe(&self.url, &causes)).fix(fix)
        };
        let mut response = request.send().await.map_err(lost)?;
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(lost)? {
            envelope::check_length(body.len() + chunk.len(), limit)?;
            body.extend_from_slice(&chunk);
        }
        let explained =
            |error: CallError| error.fix(advice::for_response(response.status(), &body, is_hello));
        match response.status() {
            StatusCode::OK => {}
            status @ StatusCode::TOO_MANY_REQUESTS => {
                let asked = response.headers().get(header::RETRY_AFTER);
                let seconds = asked.and_then(|value| value.to_str().ok()?.parse().ok());
                let retry_after =
                    Some(Duration::from_secs(seconds.unwrap_or(0)).min(LONGEST_RETRY_AFTER));
                return Err(CallError { retry_after, ..CallError::new(format!("HTTP {status}")) });
            }
            status if status.is_redirection() => {
                let error = CallError::new(format!("HTTP {status}: redirects are not followed"));
                return Err(error.fix(advice::FINAL_URL));
            }
            status => {
                let cause = format!("HTTP {status}: {}", excerpt(&body));
                return Err(explained(if status.is_server_error() {
                    CallError::not_up(cause)
                } else {
                    CallError::new(cause)
                }));
            }
        }
        envelope::check_size(Size::of(&body), limit)?;
        let response = envelope::response(&body).map_err(explained)?;
        if response.id != id {
            let error =
                CallError::answered(format!("request {id} was answered as {}", response.id));
            return Err(error.fix(advice::ECHO_THE_ID));
        }
        response.answer
    }
}

#[async_trait]
impl Target for Http {
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        tokio::time::timeout(self.timeouts.of(method), self.post(method, params))
            .await
            .map_err(|_| self.timeouts.late(method))?
    }

    async fn drain(&self, _: Duration) -> Ending {
        Ending::Unseen
    }
}

/// The URL without its user, password and query, any of which may be a credential.
pub fn without_credentials(url: &Url) -> String {
    format!("{}{}", url.origin().ascii_serialization(), url.path())
}

pub fn is_loopback(url: &Url) -> bool {
    let host = url.host_str().unwrap_or_default().trim_matches(['[', ']']);
    host == "localhost" || host.parse::<IpAddr>().is_ok_and(|address| address.is_loopback())
}

fn describe(url: &Url, causes: &str) -> String {
    format!("{}: {causes}", without_credentials(url))
}

fn causes(error: reqwest::Error) -> String {
    let error = error.without_url();
    let causes = std::iter::successors(Some(&error as &dyn Error), |error| (*error).source());
    joined(causes, ": ")
}
