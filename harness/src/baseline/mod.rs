//! Known failures and absent features, which a gate accepts. A verdict never does.

mod edit;
mod entries;
mod file;
mod stale;

pub use entries::{Comparison, Entries, Fit, names_of};
pub use file::BaselineFile;
pub use stale::Baseline;
