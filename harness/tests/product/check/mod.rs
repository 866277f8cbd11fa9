//! `ra-bench check`

mod batches;
mod files;
mod handoff;
mod ra_chains;
mod ra_edits;
mod ra_examples;
mod ra_files;
mod ra_produced;
mod ra_saved;
mod registry;
mod replay;
mod saved;
