use ra_bench_schemas::protocol::ra::World;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Action, Expect, Totals};
use crate::suites::common::Scripts;

#[derive(Debug)]
pub struct RaCase {
    pub world: World,
    /// Whether the world is another than the one that a deployed target loads once.
    pub own_world: bool,
    pub scripts: Scripts<Step>,
    pub totals: Totals,
}

#[derive(Clone, Debug)]
pub struct Step {
    /// Its place in the file, from 1, which is the same in both runs.
    pub number: usize,
    pub action: Action,
    /// The name that `as` gives to what comes back.
    pub binds: Option<String>,
    pub expect: Expect,
    pub until: Option<Until>,
    /// Whether the name that it uses stands for a passage.
    pub on_passage: bool,
}

/// When to go on to the next step although the reply has not come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Until {
    /// Once a provider holds a call.
    Held,
    /// That, or once the target has been silent for a while: the target may be waiting for another request.
    Quiet,
}
