//! `ra-bench check`

pub mod batches;
mod files;
pub mod handoff;
mod ra_chains;
mod ra_edits;
mod ra_examples;
mod ra_files;
pub mod ra_produced;
pub mod ra_saved;
pub mod registry;
mod replay;
pub mod saved;
