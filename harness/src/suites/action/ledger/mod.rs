//! What became of each request in a run, and what must hold of that in every run.

mod events;
mod invariants;

pub use events::{Fact, Ledger, Request, describe};
