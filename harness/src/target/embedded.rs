//! The reference, in this process.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use ra_bench_reference::Reference;
use serde_json::Value;
use tokio::runtime::Handle;

use super::{CallError, Target};

pub struct Embedded {
    reference: Arc<Reference>,
    timeout: Duration,
}

impl Embedded {
    pub fn new(reference: Reference, timeout: Duration) -> Self {
        Self { reference: Arc::new(reference), timeout }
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
        let work = match only_computes {
            true => tokio::task::spawn_blocking(|| Handle::current().block_on(work)),
            false => tokio::spawn(work),
        };
        tokio::time::timeout(self.timeout, work)
            .await
            .map_err(|_| CallError::timed_out(self.timeout))?
            .map_err(CallError::new)?
            .map_err(CallError::new)
    }
}
