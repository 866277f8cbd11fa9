//! A conformance harness for AI-agent governance specs.
//!
//! ```text
//! case -> runner <-> target <-> witness -> transcript -> judge -> result -> report
//! ```
//!
//! Only [`suites`] knows anything about a particular spec. The command line is the stable
//! interface; these modules are public for the project's own tests.

pub mod audit;
pub mod baseline;
pub mod check;
pub mod cli;
pub mod corpus;
pub mod judge;
pub mod render;
pub mod report;
pub mod runner;
pub mod secrets;
pub mod serve;
pub mod suites;
pub mod target;
pub mod text;
pub mod transcript;
pub mod witness;
