//! Known failures and absent features, which a gate accepts. A verdict never does.

mod edit;
mod entries;
mod file;

pub use entries::{Baseline, BaselineMatch, Comparison, Entries, feature_key, names_of};
pub use file::BaselineFile;
