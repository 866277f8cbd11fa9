//! `ra-bench check` for saved action requests.

mod checker;
mod evidence;

pub use checker::ActionChecker;
