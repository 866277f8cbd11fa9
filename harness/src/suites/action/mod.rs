//! The action request: its record, its digest and signature, and policy before effect.

mod case;
mod check;
mod expectations;
mod explore;
mod ledger;
mod play;
mod spelling;
mod suite;

pub use suite::ACTION;
