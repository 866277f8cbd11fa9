//! What `ra.inspect` returns, against the ledger. The rules that the documents alone can break are
//! in `documents`.

mod catalogue;
mod decisions;
mod evidence;
mod recommended;
mod view;

pub use catalogue::{check_expected, check_invariants, check_names, has_an_invariant_for};
