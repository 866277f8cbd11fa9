//! What saved artifacts can show of RA.
//!
//! A finding needs a `must` that the documents themselves break. What they leave open, and what
//! goes only against a `should` or a reading of ours, is "not checked".

mod artifact;
mod basis;
mod bounds;
mod budget;
mod bundle;
mod ceiling;
mod checker;
mod claim;
mod delegation;
mod dossier;
mod effects;
mod gate;
mod identity;
mod kinds;
mod lifetime;
mod remarks;
mod routing;
mod shape;
mod trust_passage;

pub use bounds::Bounds;
pub use checker::{RaChecker, check_inspection};
