//! Cases and requirements, from the embedded corpus or a folder.

mod case;
mod case_file;
mod checkout;
mod document;
mod error;
mod files;
mod load;
mod reader;
mod requirements;
mod select;
mod shard;
mod source;
mod spelling;
mod surroundings;
mod text_file;
mod variations;
mod yaml;

pub use case::{Case, Deferred, Origin};
pub use case_file::Header;
pub use checkout::{Checkout, Stated, is_commit, is_repository};
pub use document::{Document, Node};
pub use error::{LoadError, Mistakes, in_plain_words};
pub use files::{Files, folders_as_written};
pub use load::{
    Corpus, REQUIREMENTS_FILE, Survey, has_requirements, is_case_file, known_requirements,
};
pub use reader::CaseReader;
pub use requirements::{Level, Requirement, find_requirement};
pub use select::{Selection, SelectionError};
pub use shard::Shards;
pub use source::Source;
pub use surroundings::Surroundings;
pub use text_file::{TomlFile, read_bytes, read_text};
