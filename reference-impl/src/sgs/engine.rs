//! Signed prompts behind the adapter protocol.

use std::sync::Arc;

use jiff::Timestamp;
use ra_bench_schemas::protocol::sgs::{self, Call, feature};
use ra_bench_schemas::protocol::{RpcError, SuiteSupport};
use serde_json::{Value, json};

use super::rules::RuleSet;
use super::sources::{self, Reader};
use super::{Reply, Session};
use crate::spec::{Deployment, Spec, Work, decode_call, native};
use crate::witness::Witness;

pub type Handler = Arc<dyn Fn(Arc<Session>, Call) -> Work<Reply> + Send + Sync>;

/// What all sessions have in common.
#[derive(Clone)]
pub struct Engine {
    pub rules: RuleSet,
    pub reader: Reader,
    pub handler: Handler,
}

impl Default for Engine {
    fn default() -> Self {
        Self {
            rules: RuleSet::default(),
            reader: sources::over_http(),
            handler: Arc::new(|session, call| Box::pin(async move { session.handle(call).await })),
        }
    }
}

impl Spec for Engine {
    fn suite(&self) -> &'static str {
        sgs::SUITE
    }

    fn support(&self) -> SuiteSupport {
        native(sgs::SPEC, feature::ALL)
    }

    fn open(&self, _world: &Value, witness: Witness) -> Result<Arc<dyn Deployment>, RpcError> {
        Ok(Arc::new(Arc::new(Session::new(self.clone(), witness))))
    }
}

impl Deployment for Arc<Session> {
    fn call(&self, method: &str, params: Value, now: Option<Timestamp>) -> Result<Work, RpcError> {
        let call = decode_call(method, params)?;
        self.set_clock(now);
        let answering = (self.engine.handler)(self.clone(), call);
        Ok(Box::pin(async { json!(answering.await) }))
    }
}
