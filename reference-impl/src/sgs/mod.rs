//! Signed prompt governance.
//!
//! `session` takes a prompt through the workflow of section 8. Every check that it makes is a named
//! rule in `rules`, and what those need from outside comes through `sources`.

mod engine;
pub(crate) mod rules;
mod session;
pub(crate) mod sources;

pub use engine::{Engine, Handler};
pub use session::{Reply, Session};
