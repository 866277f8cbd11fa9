//! Every check, by name and in order.

mod artifact;
mod book;
mod policy;
mod trust;

pub use book::{Candidate, Check, Denial, Inquiry, Rulebook, first_objection, require};
