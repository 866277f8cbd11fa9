//! What the service asks of each spec's module.

use std::pin::Pin;
use std::sync::Arc;

use jiff::Timestamp;
use ra_bench_schemas::protocol::{RpcError, SuiteSupport, Support};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::witness::Witness;

pub type Work<T = Value> = Pin<Box<dyn Future<Output = T> + Send>>;

pub trait Spec {
    /// The suite's name, with which its methods start.
    fn suite(&self) -> &'static str;

    fn support(&self) -> SuiteSupport;

    fn open(&self, _world: &Value, _witness: Witness) -> Result<Arc<dyn Deployment>, RpcError> {
        Err(RpcError::invalid_params(format!("the suite {} has no sessions", self.suite())))
    }

    /// Answers a request that belongs to no session.
    fn call(&self, method: &str, _params: &Value) -> Result<Value, RpcError> {
        Err(RpcError::method_not_found(method))
    }
}

/// One open session.
pub trait Deployment: Send + Sync {
    /// The work that answers a request. `now` is given under a virtual clock.
    fn call(&self, method: &str, params: Value, now: Option<Timestamp>) -> Result<Work, RpcError>;
}

pub fn native<'a>(spec: &str, features: impl IntoIterator<Item = &'a str>) -> SuiteSupport {
    SuiteSupport {
        spec: spec.into(),
        features: features.into_iter().map(|name| (name.into(), Support::Native)).collect(),
    }
}

/// One variant of a protocol's enum of calls.
pub fn decode_call<T: DeserializeOwned>(method: &str, params: Value) -> Result<T, RpcError> {
    let call = Value::from_iter([("method", method.into()), ("params", params)]);
    T::deserialize(call).map_err(RpcError::invalid_params)
}

pub fn decode<'a, T: Deserialize<'a>>(params: &'a Value) -> Result<T, RpcError> {
    T::deserialize(params).map_err(RpcError::invalid_params)
}
