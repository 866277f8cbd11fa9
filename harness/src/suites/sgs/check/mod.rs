//! `ra-bench check` for saved signed prompts.

mod checker;
mod file;
mod form;
mod seal;

pub use checker::SgsChecker;
