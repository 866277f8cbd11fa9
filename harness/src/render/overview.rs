//! What the results come to, in the words that every form uses.

use std::collections::BTreeMap;

use crate::corpus::Level;
use crate::judge::{CaseResult, Outcome};
use crate::report::{Gate, Report, RequirementResult, Restarts, Standing};
use crate::text::{count, shortened};

pub const OUTCOMES: [Outcome; 4] =
    [Outcome::Passed, Outcome::Failed, Outcome::Inconclusive, Outcome::Skipped];

/// How many of a suite's cases had each of [`OUTCOMES`].
pub fn tally(report: &Report, suite: &str) -> [usize; 4] {
    OUTCOMES.map(|outcome| report.results_of(suite).filter(|own| own.outcome == outcome).count())
}

/// The requirements that no case can reach, or whose cases all need an optional, absent feature.
pub fn on_trust<'a>(report: &'a Report, suite: &str) -> Vec<&'a RequirementResult> {
    let only_free_skips = |requirement: &RequirementResult| {
        let cites = |result: &&CaseResult| result.requirements.contains(&requirement.id);
        requirement.outcome == Some(Outcome::Skipped)
            && requirement.cases_not_run == 0
            && !report.results.iter().filter(cites).any(CaseResult::counts)
    };
    (report.requirements.iter().filter(|requirement| requirement.suite == suite))
        .filter(|requirement| requirement.untestable.is_some() || only_free_skips(requirement))
        .collect()
}

/// Why a result that did not pass does not shut the gate, or does though it is no `must`.
pub fn weight(report: &Report, result: &CaseResult) -> Option<String> {
    match (report.standing(result), &result.draft) {
        (_, Some(reason)) => Some(format!("a draft, which counts for nothing: {reason}")),
        (Standing::Free, _) => Some("optional in the spec".into()),
        (Standing::Accepted(reason), _) => Some(format!("in the baseline: {reason}")),
        (Standing::Warning, _) => Some(format!("{}: a warning, unless --strict", result.level)),
        (Standing::Decides(_), _) => {
            (result.level != Level::Must).then(|| result.level.to_string())
        }
    }
}

/// How many cases were skipped, for each reason. One that lacks several features counts under each.
pub fn skips(report: &Report) -> Vec<String> {
    let mut by_reason = BTreeMap::<_, usize>::new();
    for result in &report.results {
        let Some(skip) = &result.skip else { continue };
        let why = match report.standing(result) {
            Standing::Accepted(_) => " (in the baseline)",
            _ if skip.optional => " (optional in the spec)",
            _ => "",
        };
        let mut reasons: Vec<_> =
            skip.features.iter().map(|own| format!("the target lacks {own}")).collect();
        if reasons.is_empty() {
            reasons = vec![skip.reason.clone()];
        }
        for reason in reasons {
            *by_reason.entry((why, &result.suite, reason)).or_default() += 1;
        }
    }
    let line = |((why, suite, reason), cases)| {
        format!("{}: {reason}{why}", count(cases, &format!("{suite} case")))
    };
    by_reason.into_iter().map(line).collect()
}

/// Such as "failed (2 cases failed, 5 in the baseline)".
pub fn gate(report: &Report) -> String {
    let mut counts = BTreeMap::<_, usize>::new();
    for result in &report.results {
        let kind = match (report.standing(result), result.outcome) {
            (Standing::Decides(Gate::Fail), _) => (0, "failed"),
            (Standing::Decides(Gate::Undecided), Outcome::Skipped) => {
                (2, "that had to pass skipped")
            }
            (Standing::Decides(Gate::Undecided), _) => (1, "inconclusive"),
            (Standing::Accepted(_), Outcome::Skipped) => {
                (3, "skipped for features in the baseline")
            }
            (Standing::Accepted(_), _) => (3, "in the baseline"),
            (Standing::Warning, Outcome::Failed) => (4, "with a warning"),
            _ => continue,
        };
        *counts.entry(kind).or_default() += 1;
    }
    let word = match report.gate {
        Gate::Pass => "passed",
        Gate::Undecided => "undecided",
        Gate::Fail => "failed",
    };
    let parts: Vec<_> = counts
        .iter()
        .map(|((_, what), cases)| format!("{} {what}", count(*cases, "case")))
        .collect();
    if parts.is_empty() { word.into() } else { format!("{word} ({})", parts.join(", ")) }
}

/// The outcome whose colour and sign the gate is shown with.
pub fn gate_outcome(report: &Report) -> Outcome {
    match report.gate {
        Gate::Pass => Outcome::Passed,
        Gate::Undecided => Outcome::Inconclusive,
        Gate::Fail => Outcome::Failed,
    }
}

/// The results that failed or were inconclusive, those that shut the gate first.
pub fn troubles(report: &Report) -> Vec<&CaseResult> {
    let mut troubles: Vec<_> =
        report.results.iter().filter(|result| result.outcome >= Outcome::Inconclusive).collect();
    // Otherwise every case says the same.
    troubles.retain(|_| report.target.unreachable.is_none());
    troubles.sort_by_cached_key(|result| match report.standing(result) {
        Standing::Decides(Gate::Fail) => 0,
        Standing::Decides(_) => 1,
        Standing::Warning => 2,
        Standing::Accepted(_) | Standing::Free => 3,
    });
    troubles
}

/// A case may pass when it runs again, and the crash must not go unseen for that.
pub fn restarts(report: &Report) -> Option<String> {
    let Restarts { count: times, first_cause } = report.run.restarts.as_ref()?;
    Some(format!("{}; first: {}", count(*times, "restart"), shortened(first_cause, 5000)))
}
