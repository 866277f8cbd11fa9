//! For implementers in Rust: every case as a test in their own `cargo test`.

mod adapter;
mod bench;
mod trials;

pub use adapter::{Adapter, Error};
pub use trials::Tests;
