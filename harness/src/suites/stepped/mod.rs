//! What the suites that play steps have in common.

mod expect;
mod invariant;
mod judge;
pub mod schema;
mod script;

pub use expect::{Count, Demands, Expectation, Statuses};
pub(crate) use invariant::invariants;
pub use invariant::{Invariant, report};
pub use judge::{
    Checks, RunJudge, StepReply, check_expectations, failed, inconclusive, is_excused_by_an_outage,
};
pub use script::{
    DEPENDENCY_TIMEOUT, KindOfStep, Name, Names, Scripts, Step, StepReader, Written, patched,
    read_scripts,
};
