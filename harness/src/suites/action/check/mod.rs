//! `ra-bench check` for saved action requests.

mod checker;
mod evidence;
mod options;
mod structure;

pub use checker::ActionChecker;
