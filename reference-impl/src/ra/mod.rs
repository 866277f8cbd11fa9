//! RA-153.1-2.
//!
//! `governance` takes a request to its R4 decision, and `execution` takes a mandate to its effect
//! and evidence. Every check that either makes is a named rule in `rules`. All that they do goes
//! through the `journal`, from which a restart rebuilds the state.

mod artifacts;
mod engine;
mod execution;
mod governance;
pub(crate) mod journal;
pub(crate) mod model;
pub(crate) mod rules;
mod session;
pub(crate) mod trust_passage;

pub use engine::{Engine, Handler};
pub use session::Session;
