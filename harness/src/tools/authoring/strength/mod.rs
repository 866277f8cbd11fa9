//! Which named faults the cases catch.

mod matrix;
mod measure;
mod text;

pub use matrix::testable;
pub use measure::{FaultTrial, Plan};
pub use text::{FaultProgress, StrengthText};
