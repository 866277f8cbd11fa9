//! Known failures and absent features, which a gate accepts. A verdict never does.

mod edit;
mod entries;
mod file;
mod stale;

pub use entries::{Entries, Fit};
pub use file::BaselineFile;
pub use stale::Baseline;
