//! Which named faults the cases catch.

mod matrix;
mod measure;
mod trial;

pub use matrix::{Matrix, SuiteMatrix, testable};
pub use measure::Plan;
pub use trial::FaultTrial;
