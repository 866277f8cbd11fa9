//! The one result model, and the forms that it is written in.

mod model;
mod progress;
mod store;
mod summary;
mod verdict;

pub use model::{CorpusInfo, Harness, Report, RunInfo, TargetInfo, Transport, json_schema};
pub use progress::Progress;
pub use store::Store;
pub use summary::Summary;
pub use verdict::{Gate, Verdict};
