//! Our own CWA cases: a base snapshot, what differs from it, and the decisions that are intended.
//!
//! The exact trace and payload follow from those decisions. No assembler is run to get them.

mod build;
mod decisions;
mod derive;
mod digest;
mod generate;
mod read;
mod schema;
mod text;

pub use build::OUR_PREFIX;
pub use derive::list;
pub use digest::{by_bytes, text, usable_id};
pub use read::{BASE, KEYS, read, snapshot_of};
pub use schema::{STARTING_CASE, schema};
