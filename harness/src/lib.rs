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

pub use ra_bench_schemas::protocol;
pub use serde_json;
pub use tools::library::{Adapter, Error, Tests};

// The layers, from the top. A module imports only those below it. They are public for the command
// and the project's own tests, and are free to change.
#[doc(hidden)]
pub mod cli;

#[doc(hidden)]
pub mod tools;

#[doc(hidden)]
pub mod suites;

#[doc(hidden)]
pub mod report;

#[doc(hidden)]
pub mod run;

#[doc(hidden)]
pub mod corpus;

#[doc(hidden)]
pub mod model;

#[doc(hidden)]
pub mod util;
