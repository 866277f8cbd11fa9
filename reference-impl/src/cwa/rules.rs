//! Every check that the assembler applies, by name and in order.

use super::{admission, checks, refusals, thinning};

#[derive(Clone, Copy, Debug)]
pub struct Rule<Check> {
    /// For an exclusion or a refusal, the reason code that the trace records.
    pub name: &'static str,
    pub check: Check,
}

impl<Check> Rule<Check> {
    pub const fn new(name: &'static str, check: Check) -> Self {
        Self { name, check }
    }
}

/// The lists run from top to bottom. The default is the conformant assembler.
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
