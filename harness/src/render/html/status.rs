//! An outcome, or the way in which there is less than one.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::judge::Outcome;
use crate::report::{RequirementOutcome, RequirementResult};

/// Its name is a CSS class and a filter's value, and with spaces for hyphens the word on the page.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    Inconclusive,
    /// What ran passed, but not all of it ran, or not on the target's own code.
    PartlyTested,
    Skipped,
    NotRun,
    NoCase,
    Untestable,
    Draft,
}

impl From<Outcome> for Status {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Passed => Self::Passed,
            Outcome::Failed => Self::Failed,
            Outcome::Inconclusive => Self::Inconclusive,
            Outcome::Skipped => Self::Skipped,
        }
    }
}

impl Status {
    pub fn of_requirement(requirement: &RequirementResult) -> Self {
        match requirement.outcome {
            None if requirement.untestable.is_some() => Self::Untestable,
            None if requirement.cases_not_run > 0 => Self::NotRun,
            None => Self::NoCase,
            Some(RequirementOutcome::Passed) => Self::Passed,
            Some(RequirementOutcome::PartlyTested) => Self::PartlyTested,
            Some(RequirementOutcome::Skipped) => Self::Skipped,
            Some(RequirementOutcome::Inconclusive) => Self::Inconclusive,
            Some(RequirementOutcome::Failed) => Self::Failed,
        }
    }
}

/// How many there are of each status that occurs.
pub fn tally(statuses: impl IntoIterator<Item = Status>) -> Vec<(Status, usize)> {
    let mut counts = BTreeMap::new();
    statuses.into_iter().for_each(|status| *counts.entry(status).or_default() += 1);
    counts.into_iter().collect()
}
