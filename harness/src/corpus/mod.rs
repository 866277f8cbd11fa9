//! Cases and requirements, from the embedded corpus or a folder.

mod case;
mod case_file;
mod checkout;
mod document;
mod error;
mod files;
mod load;
mod requirements;
mod select;
mod shard;
mod source;
mod surroundings;
mod text_file;

pub use case::{Case, Deferred, Origin};
pub use checkout::{Checkout, Stated, is_commit, is_repository};
pub use document::{Document, Node};
pub use error::LoadError;
pub use files::Files;
pub use load::Corpus;
pub use requirements::{Level, Requirement};
pub use select::{Selection, SelectionError};
pub use shard::Shards;
pub use source::Source;
pub use surroundings::Surroundings;
pub use text_file::{TomlFile, read_text};
