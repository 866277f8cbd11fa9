//! The bytes that the reference signs a prompt over, and its signatures. The spec fixes neither, so
//! the suite demands neither: only `ra-bench check` shares them with the reference.

mod canonical;
mod signature;

pub use canonical::{CANONICAL_FORM, canonical_bytes, hash_of};
pub use signature::{KeyError, PublicKey, sign};
