//! An action case as it is written.

mod action;
mod draft;
mod expect;
mod read;
mod schema;
mod script;
mod seal;

pub use action::{Action, Policy};
pub use draft::{Bases, Draft, Fresh};
pub use expect::{Digest, Expect, Recorded};
pub use read::read;
pub use schema::{STARTING_CASE, schema};
pub use script::{ActionCase, Step};
pub use seal::{Carrier, DigestFlaw, Message, SignatureFlaw, Signing, Verify};
