//! What can be done with saved reports: verify one, compare two, and merge the shards of a run.

mod diff;
mod merge;
mod verify;

pub use diff::Changes;
pub use merge::merge;
pub use verify::{check_rendered, verify};
