//! An action case as it is written.

mod draft;
mod read;
mod step;
mod verification;

pub use draft::{Bases, Draft, Fresh};
pub use read::{STARTING_CASE, read, schema};
pub use step::{ActionCase, Digest, Expect, Policy, Recorded, Step, StepKind};
pub use verification::{Carrier, DigestFlaw, Message, SignatureFlaw, Signing, Verify};
