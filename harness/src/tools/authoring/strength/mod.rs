//! Which named faults the cases catch.

mod matrix;
mod measure;
mod text;

pub use matrix::testable;
pub use measure::{FaultResult, Plan};
pub use text::{FaultProgress, StrengthText};
