//! Cases and requirements, from the embedded corpus or a folder.

mod case_file;
mod load;
mod selection;

pub use case_file::Header;
pub use load::{
    CaseReader, Corpus, LoadedCorpus, REQUIREMENTS_FILE, bundled_files, has_requirements,
    is_case_file, known_requirements,
};
pub use selection::{Selection, SelectionError, Shards};
