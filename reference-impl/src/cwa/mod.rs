//! A Context Window Architecture assembler: a snapshot goes in, a payload and a trace come out.
//!
//! `pipeline.rs` runs the stages in order and is the place to start reading. [`Rules`] lists the
//! checks that they apply.

pub mod admission;
pub mod checks;
pub mod conflicts;
mod deduplication;
mod digest;
mod diversity;
pub(crate) mod engine;
mod fitting;
pub mod item;
pub mod layout;
mod pipeline;
pub mod refusals;
mod rules;
mod size;
pub mod snapshot;
mod supersession;
pub mod thinning;
mod trace;

#[cfg(test)]
mod tests;

pub use pipeline::{Assembly, Error, assemble, assemble_with};
pub use rules::Rules;

use crate::rules::Rule;
