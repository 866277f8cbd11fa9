//! The reference, in this process.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use ra_bench_reference::Reference;
use serde_json::Value;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;

use super::{CallError, Target};

pub struct Embedded {
    reference: Arc<Reference>,
    timeout: Duration,
    /// More threads than cores would only take memory.
    threads: Semaphore,
}

impl Embedded {
    pub fn new(reference: Reference, timeout: Duration) -> Self {
        let cores = std::thread::available_parallelism().map_or(1, Into::into);
        Self { reference: Arc::new(reference), timeout, threads: Semaphore::new(cores) }
    }
}

#[async_trait]
impl Target for Embedded {
    async fn call(&self, method: &str, params: Value) -> Result<Value, CallError> {
        // A task of its own, so that a panic or a time-out looks as it would from outside.
        let (reference, method) = (self.reference.clone(), method.to_owned());
        let only_computes = params.get("session").is_none();
        let work = async move { reference.call(&method, params).await };
        // A long computation on a worker would hold up the witness.
        let (_thread, work) = match only_computes {
            true => (
                self.threads.acquire().await.ok(),
                tokio::task::spawn_blocking(|| Handle::current().block_on(work)),
            ),
            false => (None, tokio::spawn(work)),
        };
        tokio::time::timeout(self.timeout, work)
            .await
            .map_err(|_| CallError::timed_out(self.timeout))?
            .map_err(CallError::new)?
            .map_err(CallError::new)
    }
}
