//! Judging saved files. What a file is, and what is wrong with it, is for a suite's [`Checker`].

mod lines;
mod output;
mod walk;

pub use output::Output;
pub use walk::check_paths;
