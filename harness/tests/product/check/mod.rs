//! `ra-bench check`

mod batches;
mod files;
mod handoff;
mod registry;
mod replay;
mod saved;
