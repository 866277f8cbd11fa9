//! Action requests behind the adapter protocol.

use std::sync::Arc;

use jiff::Timestamp;
use ra_bench_schemas::protocol::action::{self, Details, Subject, feature};
use ra_bench_schemas::protocol::{RpcError, SuiteSupport};
use serde_json::{Value, json};

use super::RuleSet;
use super::record::{Halt, reply};
use super::session::ActionSession;
use crate::spec::{Deployment, Spec, Work, decode, native};
use crate::witness::Witness;

#[derive(Default)]
pub struct Engine {
    pub rules: Arc<RuleSet>,
}

impl Spec for Engine {
    fn suite(&self) -> &'static str {
        action::SUITE
    }

    fn support(&self) -> SuiteSupport {
        native(action::SPEC, feature::ALL)
    }

    fn open(&self, _: &Value, witness: Witness) -> Result<Arc<dyn Deployment>, RpcError> {
        Ok(Arc::new(Opened(Arc::new(ActionSession::new(self.rules.clone(), witness)))))
    }

    fn call(&self, method: &str, params: &Value) -> Result<Value, RpcError> {
        let rules = &self.rules;
        let record = || decode(params).map(|Subject { record }| rules.read(&record));
        Ok(match method {
            action::VALIDATE => bare(record()?.and_then(|record| rules.validate(&record))),
            action::DIGEST => {
                let digest = record()?.map(|record| Some(rules.digest(&record)));
                json!(reply(digest.map(|digest| Details { digest, code: None })))
            }
            action::VERIFY => bare(rules.verify(&decode(params)?)),
            _ => return Err(RpcError::method_not_found(method)),
        })
    }
}

struct Opened(Arc<ActionSession>);

impl Deployment for Opened {
    fn call(&self, method: &str, params: Value, _: Option<Timestamp>) -> Result<Work, RpcError> {
        let session = self.0.clone();
        let work: Work<Result<(), Halt>> = match method {
            action::SUBMIT => Box::pin(session.submit(decode::<Subject>(&params)?.record)),
            action::APPROVE => Box::pin(session.approve(decode(&params)?)),
            action::AUDIT => Box::pin(session.audit(decode(&params)?)),
            _ => return Err(RpcError::method_not_found(method)),
        };
        Ok(Box::pin(async { bare(work.await) }))
    }
}

fn bare(outcome: Result<(), Halt>) -> Value {
    json!(reply(outcome.map(|()| Details::default())))
}
