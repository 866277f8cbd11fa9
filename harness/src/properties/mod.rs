//! Seeded property tests of everything that reads what a user or a target wrote.
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer run, or another one.

mod case_files;
mod damage;
mod primitives;
mod samples;
mod saved_files;
mod strategies;
mod transcripts;

pub use damage::{pointers, typos};
pub use strategies::{json, seeded, text};
