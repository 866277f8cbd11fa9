use ra_bench_schemas::protocol::sgs::{Algorithm, Ground};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::scene::Scene;
use crate::suites::stepped::{self, Demands, Expectation, Scripts};

#[derive(Serialize)]
pub struct SgsCase {
    pub scene: Scene,
    /// None for whichever the target has.
    pub algorithm: Option<Algorithm>,
    pub scripts: Scripts<Step>,
}

/// A step's options are the scene from that step on, if the step changes it.
pub type Step = stepped::Step<Action, Expect, Option<Scene>>;

/// With nothing set, the step has to succeed for the case to mean anything.
#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// The prompt is refused, on one of these grounds if the target names one.
    pub blocked: Option<Vec<Ground>>,
    /// The audit log has the hallucinated-approval event.
    pub audit: bool,
    /// It may run or be refused. Only the invariants judge it. On `sign`: the signer may decline.
    pub either: bool,
}

impl Expectation for Expect {
    fn demands(&self) -> Demands {
        Demands::refusal(self.blocked.is_some())
    }
}
