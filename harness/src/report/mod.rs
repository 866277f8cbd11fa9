//! The one result model, and the folder that it is kept in.

mod dossier;
mod gate;
mod migration;
mod model;
mod saved;
mod store;
mod verdict;

pub use dossier::Dossier;
pub use gate::{Gate, Standing};
pub use model::{
    CorpusInfo, Harness, Kind, MustCases, Report, RequirementResult, Restarts, RunInfo, SuiteInfo,
    TARGET_PLACEHOLDER, TargetInfo, Transport, Watch, json_schema, shell_line,
};
pub use saved::{ReadError, SavedReport};
pub use store::{Store, write_whole};
pub use verdict::{RequirementOutcome, Verdict};
