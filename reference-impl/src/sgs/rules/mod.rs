//! Every check, by name and in order.

mod artifact;
mod policy;
mod set;
mod trust;

pub use set::{Candidate, Check, Denial, Inquiry, RuleSet, first_objection, require};
