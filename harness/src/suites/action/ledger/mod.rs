//! What became of each request in a run, and what must hold of that in every run.

mod book;
mod invariants;
mod order;

pub use book::{Fact, Ledger, Request, describe};
