//! `ra-bench check` for saved signed prompts.

mod checker;
mod prompt;

pub use checker::SgsChecker;
