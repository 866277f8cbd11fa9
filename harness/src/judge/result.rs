use std::collections::HashMap;

use ra_bench_schemas::protocol::{Hello, Support};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_with::skip_serializing_none;

use super::{Finding, Judgement, Outcome, Skip};
use crate::corpus::{Case, Level};
use crate::suites::{self, Control, Need};
use crate::text::joined;
use crate::transcript::{Happening, Run, Transcript, Transcripts};

/// The check that a suite makes of a control run.
pub const CONTROL: &str = "control";
/// The check that every request got a usable answer.
pub const COMPLETE: &str = "run-completes";
/// The check that the judge could read all that the target said and sent.
pub const READABLE: &str = "messages-readable";

const COMPLETE_MEANS: &str = "an answer to every request";

/// A runaway target breaks one check a thousand times, and the transcript has them all.
const MAX_ALIKE: usize = 10;

#[skip_serializing_none]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct CaseResult {
    pub id: String,
    pub suite: String,
    pub group: String,
    pub title: String,
    /// The case's level, or `must` when it broke an invariant.
    pub level: Level,
    pub requirements: Vec<String>,
    pub outcome: Outcome,
    /// Why the case counts for nothing.
    pub draft: Option<String>,
    pub skip: Option<Skip>,
    /// The features that the case used and that the adapter, not the target, supplied.
    pub adapter_features: Vec<String>,
    /// The names of the checks that were evaluated.
    pub checks: Vec<String>,
    pub findings: Vec<Finding>,
}

impl CaseResult {
    pub fn skipped(case: &Case, skip: Skip) -> Self {
        Self::new(case, Judgement { skip: Some(skip), ..Judgement::default() })
    }

    pub fn unreachable(case: &Case) -> Self {
        let (mut judgement, cause) = (Judgement::default(), "the target did not say hello");
        judgement.check(COMPLETE, [Finding::inconclusive(COMPLETE, COMPLETE_MEANS, cause)]);
        Self::new(case, judgement)
    }

    fn new(case: &Case, Judgement { checks, mut findings, skip }: Judgement) -> Self {
        findings.sort_by_key(|finding| std::cmp::Reverse(finding.outcome));
        let mut alike = HashMap::<_, usize>::new();
        findings.retain(|finding| {
            let seen = alike.entry((finding.name(), finding.requirement.clone())).or_default();
            *seen += 1;
            *seen <= MAX_ALIKE
        });
        for finding in &mut findings {
            let name = finding.step.and_then(|step| case.scenario.step_name(step));
            finding.step_name = name.map(Into::into);
        }
        let skip = skip.filter(|_| findings.is_empty());
        let clean = if skip.is_some() { Outcome::Skipped } else { Outcome::Passed };
        let broke_invariant = findings
            .iter()
            .any(|finding| finding.outcome == Outcome::Failed && finding.requirement.is_some());
        Self {
            id: case.id.clone(),
            suite: case.suite.into(),
            group: case.group.clone(),
            title: case.title.clone(),
            level: if broke_invariant { Level::Must } else { case.level },
            requirements: case.requirements.clone(),
            outcome: findings.first().map_or(clean, |worst| worst.outcome),
            draft: case.draft.clone(),
            skip,
            adapter_features: Vec::new(),
            checks,
            findings,
        }
    }

    pub fn has_a_sound_control(&self) -> bool {
        let spoils_it = |finding: &Finding| finding.run == Run::Control || finding.check == CONTROL;
        self.checks.iter().any(|check| check == CONTROL) && !self.findings.iter().any(spoils_it)
    }

    /// Whether the outcome bears on a verdict or an exit code at all.
    pub fn counts(&self) -> bool {
        self.draft.is_none() && !self.skip.as_ref().is_some_and(|skip| skip.optional)
    }
}

/// Why this target cannot run this case, if it cannot.
pub fn skip_reason(case: &Case, target: &Hello) -> Option<Skip> {
    let costly = |reason| Some(Skip { reason, optional: false, features: Vec::new() });
    let Some(declared) = target.suites.get(case.suite) else {
        return costly(format!("the target does not declare the suite {}", case.suite));
    };
    let spec = suites::named(case.suite).ok()?.spec();
    if declared.spec != spec {
        return costly(format!("the target declares the spec {:?}, not {spec:?}", declared.spec));
    }
    let mut absent = case.scenario.needs(target);
    absent.retain(|need| need.support(target, case.suite).is_none());
    // Then the case does not apply to this target, whatever else it lacks.
    if absent.iter().any(|need| need.optional) {
        absent.retain(|need| need.optional);
    }
    (!absent.is_empty()).then(|| Skip {
        reason: format!(
            "the target lacks {}",
            joined(absent.iter().map(|need| need.feature), ", ")
        ),
        optional: absent.iter().any(|need| need.optional),
        features: absent.iter().map(|need| need.feature.into()).collect(),
    })
}

pub fn judge(case: &Case, target: &Hello, transcripts: &Transcripts) -> CaseResult {
    let mut judgement = case.scenario.judge(target, transcripts);
    for (run, transcript) in transcripts.runs() {
        judgement.check(COMPLETE, first_trouble(transcript).map(|finding| finding.during(run)));
        if let Some(finding) = first_unread_call(transcript) {
            judgement.check(READABLE, [finding.during(run)]);
        }
    }
    if case.scenario.control() != Control::None && transcripts.control.is_none() {
        let missing = Finding::inconclusive(COMPLETE, "a control run", "none");
        judgement.check(COMPLETE, [missing.during(Run::Control)]);
    }
    let from_adapter = |need: &Need| need.support(target, case.suite) == Some(Support::Adapter);
    let needs = case.scenario.needs(target).into_iter();
    CaseResult {
        adapter_features: needs.filter(from_adapter).map(|need| need.feature.into()).collect(),
        ..CaseResult::new(case, judgement)
    }
}

/// It may have been anything, so the run cannot pass.
fn first_unread_call(transcript: &Transcript) -> Option<Finding> {
    let position = transcript.first_unread_call()?;
    let (path, problem) = transcript.events[position].what.unread_call()?;
    let expected =
        "calls only to the suite's providers and sources, each with a JSON object as its body";
    let seen = format!("a call to /{path}: {problem}");
    Some(Finding::inconclusive(READABLE, expected, seen).at(None, position))
}

/// Later trouble mostly follows from the first.
fn first_trouble(transcript: &Transcript) -> Option<Finding> {
    let trouble = transcript.happenings().find_map(|(position, what)| match what {
        Happening::Trouble { step, cause } => {
            Some(Finding::inconclusive(COMPLETE, COMPLETE_MEANS, cause).at(*step, position))
        }
        _ => None,
    });
    let unsealed = || Finding::inconclusive(COMPLETE, COMPLETE_MEANS, "the run was interrupted");
    trouble.or_else(|| (!transcript.is_sealed()).then(unsealed))
}
