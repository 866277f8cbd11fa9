//! Signed prompt governance: only signed prompts run, and no model has a say in it.
//!
//! `case` reads steps, `play` turns them into requests, `ledger` works out from a transcript what
//! stood against each prompt, and `expectations` checks the rest. `check` judges saved prompts.

mod case;
mod check;
mod expectations;
mod explore;
mod ledger;
mod play;
mod suite;

pub use suite::SGS;
