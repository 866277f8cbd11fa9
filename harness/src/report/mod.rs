//! The one result model, and the folder that it is kept in.

mod dossier;
mod gate;
mod model;
mod store;
mod verdict;

pub use dossier::{Dossier, ReadError, SavedReport};
pub use gate::{Gate, Standing};
pub use model::{
    CorpusInfo, Harness, Report, RequirementResult, RunInfo, SuiteInfo, TargetInfo, Transport,
    json_schema,
};
pub use store::{Store, write_whole};
pub use verdict::Verdict;
