//! The one result model, and the folder that it is kept in.

mod dossier;
mod gate;
mod model;
mod saved;
mod store;
mod verdict;

pub use dossier::Dossier;
pub use gate::{Gate, Standing};
pub use model::{
    CorpusInfo, Harness, Report, RequirementResult, Restarts, RunInfo, SuiteInfo, TargetInfo,
    Transport, json_schema,
};
pub use saved::{ReadError, SavedReport};
pub use store::{Store, write_whole};
pub use verdict::Verdict;
