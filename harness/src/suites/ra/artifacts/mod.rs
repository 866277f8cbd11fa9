//! Checks on the documents that `ra.inspect` returns, against each other and against the ledger.

mod catalogue;
mod decisions;
mod evidence;
mod identity;
mod recommended;
mod shape;
mod trust_passage;
mod view;

pub use catalogue::{check_expected, check_invariants, check_names, has_an_invariant_for};
pub use shape::problems;
pub use trust_passage::{REFERENCES, has_canonical_digest};
pub use view::{DIGESTS, NUMBERED, items, outcome};
