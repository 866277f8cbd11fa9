use ra_bench_schemas::protocol::ra::World;
use ra_bench_schemas::protocol::{Clock, Hello};
use schemars::JsonSchema;
use serde::Deserialize;

use super::action::Action;
use super::expect::{Expect, Totals};
use crate::suites::stepped::Scripts;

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
    pub handle: Option<Handle>,
    /// The only clock under which it is played.
    pub clock: Option<Clock>,
    /// Whether the name that it uses stands for a passage.
    pub on_passage: bool,
}

impl Step {
    pub fn is_left_out_for(&self, target: &Hello) -> bool {
        self.clock.is_some_and(|clock| clock != target.limits.clock)
    }
}

/// Which of a passage's handles a step uses, if not the newest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Handle {
    /// The one that it had before any answer.
    First,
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
