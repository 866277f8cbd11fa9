//! A conformance harness for AI-agent governance specs.
//!
//! Implement [`Adapter`] for your system, and [`Tests`] makes every case a test in your own
//! `cargo test`. For a verdict and a report, use the `ra-bench` command.
//!
//! ```no_run
//! use ra_bench::serde_json::Value;
//! use ra_bench::{Adapter, Error, Tests, protocol::Hello};
//!
//! struct Mine;
//!
//! impl Adapter for Mine {
//!     fn hello(&self) -> Hello {
//!         todo!("name the system, and the features that it has")
//!     }
//!
//!     fn call(&self, method: &str, params: Value) -> Result<Value, Error> {
//!         todo!("hand {method} with {params} to the system")
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     Tests::new(Mine).run()
//! }
//! ```

mod audit;
mod baseline;
mod check;
mod doctor;
mod explore;
mod library;
mod lint;
mod open_files;
#[cfg(test)]
mod properties;
mod secrets;
mod size;
mod starter;
mod target;
mod text;
mod witness;

pub use library::{Adapter, Error, Tests};
pub use ra_bench_schemas::protocol;
pub use serde_json;

// Public for the command and the project's own tests, and free to change.
#[doc(hidden)]
pub mod authoring;

#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod corpus;
#[doc(hidden)]
pub mod judge;
#[doc(hidden)]
pub mod render;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod runner;
#[doc(hidden)]
pub mod serve;
#[doc(hidden)]
pub mod strength;
#[doc(hidden)]
pub mod suites;
#[doc(hidden)]
pub mod transcript;
