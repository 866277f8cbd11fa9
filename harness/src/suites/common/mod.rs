//! What the suites that play steps have in common.

mod count;
mod edit;
mod invariant;
mod steps;

pub use count::Count;
pub use edit::{Edits, edited};
pub use invariant::Invariant;
pub use steps::{Name, Scripts, Written, patched, read_scripts};
