//! RA's rules about documents, for `run` and for `check`. A finding needs a `must` that the
//! documents themselves break. What they leave open, and what goes only against a `should` or a
//! reading of ours, is "not checked".

mod all_rules;
mod artifact;
mod basis;
mod bounds;
mod budget;
mod ceiling;
mod delegation;
mod effects;
mod human_gate;
mod routing;
mod saved;
mod set;
mod shape;
mod trust_passage;

pub use all_rules::{RaChecker, check_inspection};
pub use artifact::{DIGESTS, NUMBERED, items, outcome};
pub use bounds::Bounds;
pub use shape::{Shape, ShapeFault, shape_faults, shapes_of};
pub use trust_passage::{REFERENCES, has_canonical_digest};
