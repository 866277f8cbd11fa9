//! Finding what stands between a target and a verdict. Nothing here judges it, or knows a spec.

mod clock;
mod declaration;
mod diagnosis;
mod examination;
mod framing;
mod reach;
mod samples;
mod wiring;

pub use diagnosis::{Check, Diagnosis, Problem};
pub use examination::Examination;
pub use reach::Reach;
pub use wiring::witness_fix;
