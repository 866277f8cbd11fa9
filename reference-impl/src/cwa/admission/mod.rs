//! Admission: each candidate is let in, or excluded by the first rule that it breaks.

mod candidate_rules;
mod item_rules;
mod stage;

pub use candidate_rules::{CANDIDATE_RULES, CandidateCheck, Offer};
pub use item_rules::{Context, ITEM_RULES, ItemCheck};
pub(super) use stage::{Admission, admit};
