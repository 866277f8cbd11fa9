//! The signed-prompt suite.

mod case_files;
mod check;
mod false_passes;
mod interop;
mod other_designs;
pub mod saved;
