use ra_bench_schemas::protocol::ra::World;
use ra_bench_schemas::protocol::{Clock, Hello};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::action::Action;
use super::expect::{Expect, Totals};
use crate::suites::stepped::{self, Scripts};

#[derive(Serialize)]
pub struct RaCase {
    pub world: World,
    /// Whether the world is another than the one that a deployed target loads once.
    pub own_world: bool,
    pub scripts: Scripts<Step>,
    pub totals: Totals,
}

pub type Step = stepped::Step<Action, Expect, StepOptions>;

/// What a step says besides its kind and what it expects.
#[derive(Clone, Serialize)]
pub struct StepOptions {
    pub until: Option<Until>,
    pub handle: Option<Handle>,
    /// The only clock under which it is played.
    pub clock: Option<Clock>,
    /// Whether the name that it uses stands for a passage.
    pub on_passage: bool,
}

impl Step {
    pub fn is_left_out_for(&self, target: &Hello) -> bool {
        self.options.clock.is_some_and(|clock| clock != target.limits.clock)
    }
}

/// Which of a passage's handles a step uses, if not the newest.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Handle {
    /// The one that it had before any answer.
    First,
}

/// When to go on to the next step although the reply has not come.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Until {
    /// Once a provider holds a call.
    Held,
    /// That, or once the target has been silent for a while: the target may be waiting for another request.
    Quiet,
}
