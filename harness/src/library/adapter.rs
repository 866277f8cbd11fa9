use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use ra_bench_schemas::protocol::Hello;
use serde_json::{Value, json};

use crate::target::{CallError, Target};

/// Anything unexpected. It makes a case inconclusive, and never counts as a refusal.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// The adapter protocol without a transport. It translates, and decides nothing.
pub trait Adapter: Send + Sync + 'static {
    /// Who the target is, and the features that it has.
    fn hello(&self) -> Hello;

    /// Gives the `result` of any other request, `session.open` and `session.close` included.
    ///
    /// It runs on a thread of its own, and may block. For async code, call
    /// `tokio::runtime::Handle::current().block_on(...)`.
    fn call(&self, method: &str, params: Value) -> Result<Value, Error>;
}

pub(super) struct InProcess {
    pub adapter: Arc<dyn Adapter>,
    pub timeout: Duration,
}

#[async_trait]
impl Target for InProcess {
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        let (adapter, method) = (self.adapter.clone(), method.to_owned());
        let work = tokio::task::spawn_blocking(move || match method.as_str() {
            "hello" => Ok(json!(adapter.hello())),
            _ => adapter.call(&method, params),
        });
        let late =
            CallError::new(format!("no reply within {:?} (see `Tests::timeout`)", self.timeout));
        (tokio::time::timeout(self.timeout, work).await)
            .map_err(|_| CallError { timed_out: true, ..late })?
            .map_err(CallError::new)?
            .map_err(CallError::new)
    }
}
