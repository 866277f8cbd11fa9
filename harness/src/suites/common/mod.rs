//! What the suites that play steps have in common.

mod count;
mod edit;
mod invariant;
mod schema;
mod steps;

pub use count::Count;
pub use edit::{Edits, edited};
pub(crate) use invariant::invariants;
pub use invariant::{Invariant, report};
pub use schema::{Beside, described, patch_schema, steps_schema, words_schema};
pub use steps::{Name, Scripts, Written, dependency_timeout, patched, read_scripts};
