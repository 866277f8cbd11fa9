//! For implementers in Rust: every case as a test in their own `cargo test`.

mod shared;
mod tests;

pub use tests::{Adapter, Error, Tests};
