//! What the suites that play steps have in common.

mod count;
mod edit;
mod invariant;
pub mod schema;
mod script;

pub use count::Count;
pub use edit::{Edits, edited};
pub(crate) use invariant::invariants;
pub use invariant::{Invariant, report};
pub use script::{Name, Scripts, Written, dependency_timeout, patched, read_scripts};
