//! Every check that the assembler applies, by name and in order.

use super::{admission, checks, refusals, thinning};
use crate::rules::Rule;

/// The lists run from top to bottom. An exclusion or a refusal is named by its reason code.
#[derive(Clone)]
pub struct Rules {
    pub snapshot: Vec<Rule<checks::Check>>,
    pub candidate: Vec<Rule<admission::CandidateCheck>>,
    pub item: Vec<Rule<admission::ItemCheck>>,
    pub thinning: Vec<Rule<thinning::Check>>,
    pub before_fitting: Vec<Rule<refusals::CheckBeforeFitting>>,
    pub after_fitting: Vec<Rule<refusals::CheckAfterFitting>>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            snapshot: checks::RULES.into(),
            candidate: admission::CANDIDATE_RULES.into(),
            item: admission::ITEM_RULES.into(),
            thinning: thinning::RULES.into(),
            before_fitting: refusals::BEFORE_FITTING.into(),
            after_fitting: refusals::AFTER_FITTING.into(),
        }
    }
}
