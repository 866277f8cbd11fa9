use jiff::Timestamp;
use ra_bench_schemas::protocol::sgs::{Ground, HALLUCINATED_APPROVAL, Prompt};
use ra_bench_schemas::sgs::canonical_bytes;

use super::{artifact, policy, trust};
use crate::rules::Rules;
use crate::sgs::sources::Surroundings;

pub type Check = Result<(), Denial>;
pub type CandidateRule = fn(&Candidate) -> Check;
pub type InquiryRule = fn(&Inquiry) -> Check;

#[derive(Clone)]
pub struct RuleSet {
    /// What is hashed and signed (SGS-005).
    pub payload: fn(&Prompt) -> Vec<u8>,
    /// On the decision path itself (SGS-F000). A refusal is audited as `violation_event`.
    pub path: Rules<CandidateRule>,
    pub violation_event: &'static str,
    /// Steps 1 and 2, which need nothing from outside.
    pub artifact: Rules<CandidateRule>,
    /// Steps 3 to 5.
    pub authority: Rules<InquiryRule>,
}

impl Default for RuleSet {
    fn default() -> Self {
        Self {
            payload: canonical_bytes,
            path: vec![("deterministic", |candidate| {
                require(!candidate.has_model_in_path, Ground::Model, "a model is in the path")
            })],
            violation_event: HALLUCINATED_APPROVAL,
            artifact: artifact::RULES.into(),
            authority: [trust::RULES, policy::RULES].concat(),
        }
    }
}

/// A prompt that asks to run.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub prompt: &'a Prompt,
    pub payload: &'a [u8],
    pub now: Timestamp,
    pub has_model_in_path: bool,
}

#[derive(Clone, Copy)]
pub struct Inquiry<'a> {
    pub candidate: Candidate<'a>,
    pub around: &'a Surroundings,
}

pub struct Denial {
    pub ground: Ground,
    pub cause: String,
}

impl Denial {
    pub fn new(ground: Ground, cause: impl Into<String>) -> Self {
        Self { ground, cause: cause.into() }
    }
}

pub fn require(holds: bool, ground: Ground, otherwise: impl Into<String>) -> Check {
    if holds { Ok(()) } else { Err(Denial::new(ground, otherwise)) }
}

pub fn first_objection<Rule>(rules: &Rules<Rule>, apply: impl Fn(&Rule) -> Check) -> Check {
    rules.iter().try_for_each(|(_, rule)| apply(rule))
}
