//! Seeded property tests of everything that reads what a user or a target wrote.
//! `PROPTEST_CASES` and `PROPTEST_RNG_SEED` make a longer run, or another one.

mod case_files;
mod damage;
mod primitives;
mod samples;
mod saved_files;
mod strategies;
mod transcripts;

use strategies::{json, seeded, text};
