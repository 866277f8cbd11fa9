//! The assembler behind the adapter protocol.

use std::sync::Arc;

use ra_bench_schemas::protocol::cwa::{self, Assemble, Bytes};
use ra_bench_schemas::protocol::{Reply, RpcError, Status, SuiteSupport};
use serde_json::{Value, json};

use super::{Assembly, Error, Rules, assemble_with};
use crate::spec::{Spec, decode, native};

pub type Assembler = Arc<dyn Fn(&Rules, &[u8]) -> Result<Assembly, Error> + Send + Sync>;

pub struct Engine {
    pub rules: Rules,
    pub assembler: Assembler,
}

impl Default for Engine {
    fn default() -> Self {
        Self { rules: Rules::default(), assembler: Arc::new(assemble_with) }
    }
}

impl Engine {
    pub fn assemble(&self, snapshot: &[u8]) -> Reply<cwa::Assembly> {
        let nothing = cwa::Assembly::default();
        match (self.assembler)(&self.rules, snapshot) {
            Ok(Assembly { payload, trace }) => Reply::new(
                Status::Ok,
                cwa::Assembly { payload: payload.map(Bytes), trace: Some(trace), ..nothing },
            ),
            Err(Error::Rejected(problems)) => {
                let lines: Vec<_> = problems.iter().map(ToString::to_string).collect();
                let problems = problems.iter().map(|problem| problem.for_the_reply()).collect();
                Reply::new(Status::Refused, cwa::Assembly { problems, ..nothing })
                    .because(lines.join("\n"))
            }
            Err(Error::Unsupported(missing)) => {
                Reply::new(Status::Unsupported, cwa::Assembly { missing, ..nothing })
            }
            Err(error @ Error::TooLarge) => {
                Reply::new(Status::Failed, nothing).because(error.to_string())
            }
        }
    }
}

impl Spec for Engine {
    fn suite(&self) -> &'static str {
        cwa::SUITE
    }

    fn support(&self) -> SuiteSupport {
        native(cwa::SPEC, [cwa::FEATURE])
    }

    fn call(&self, method: &str, params: &Value) -> Result<Value, RpcError> {
        if method != cwa::ASSEMBLE {
            return Err(RpcError::method_not_found(method));
        }
        Ok(json!(self.assemble(&decode::<Assemble>(params)?.snapshot.0)))
    }
}
