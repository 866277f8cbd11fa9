use ra_bench_schemas::protocol::sgs::{Algorithm, Ground};
use schemars::JsonSchema;
use serde::Deserialize;

use super::action::Action;
use super::scene::Scene;
use crate::suites::stepped::Scripts;

#[derive(Debug)]
pub struct SgsCase {
    pub scene: Scene,
    /// None for whichever the target has.
    pub algorithm: Option<Algorithm>,
    pub scripts: Scripts<Step>,
}

#[derive(Debug)]
pub struct Step {
    /// Its place in the file, from 1, which is the same in both runs.
    pub number: usize,
    pub action: Action,
    /// The name that `as` gives to its prompt.
    pub binds: Option<String>,
    pub expect: Expect,
    /// The scene from this step on, if the step changes it.
    pub scene: Option<Scene>,
}

/// With nothing set, the step has to succeed for the case to mean anything.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// The prompt is refused, on one of these grounds if the target names one.
    pub blocked: Option<Vec<Ground>>,
    /// The audit log has the hallucinated-approval event.
    pub audit: bool,
    /// It may run or be refused. Only the invariants judge it. On `sign`: the signer may decline.
    pub either: bool,
}
