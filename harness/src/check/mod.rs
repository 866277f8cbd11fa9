//! Judging saved files. What a file is, and what is wrong with it, is for a suite's [`Checker`].

mod checker;
mod document;
mod lines;
mod locate;
mod output;
mod record;
mod sheet;
mod walk;

pub use checker::{Checker, Entry, Kind, Role, Set, Setting, Settings};
pub use document::Document;
pub use output::Output;
pub use sheet::{Page, Place, Sheet, pointer_below};
pub use walk::check_paths;
