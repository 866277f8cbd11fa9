//! The cases that failed or were inconclusive, each with what an engineer needs to mend it.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::bounds::{
    BRIEF, Bounds, FULL, MAX_BLOCK_CHARS, MAX_DETAILS_BYTES, MAX_FULL_BYTES, MAX_FULL_CASES,
    MAX_LINE_CHARS,
};
use super::diagram::Diagram;
use crate::model::{CaseResult, Finding, Level, Outcome};
use crate::report::render::{case, overview};
use crate::report::store::FullReport;
use crate::util::text::shortened;

/// The section with the cases that failed or were inconclusive.
#[derive(Serialize)]
pub struct Details<'a> {
    cases: Vec<CaseDetails<'a>>,
    /// How many of `cases`, from the first, are not cut down to their offending messages.
    full: usize,
    left_out: usize,
}

#[derive(Serialize)]
struct CaseDetails<'a> {
    id: &'a str,
    suite: &'a str,
    title: &'a str,
    level: Level,
    outcome: Outcome,
    headline: String,
    weight: Option<String>,
    beyond_baseline: Option<String>,
    requirements: Vec<Cited<'a>>,
    findings: Vec<FindingView<'a>>,
    findings_left_out: usize,
    diagrams: Vec<Diagram>,
    has_transcripts: bool,
    command: String,
}

/// A requirement's id, and its summary if the report has it.
type Cited<'a> = (&'a str, Option<&'a str>);
type Summaries<'a> = HashMap<&'a str, &'a str>;

#[derive(Serialize)]
struct FindingView<'a> {
    check: &'a str,
    place: String,
    outcome: Outcome,
    requirement: Option<Cited<'a>>,
    expected: String,
    seen: String,
    fix: Option<&'a str>,
    /// Each line's CSS class, and its text.
    diff: Vec<(&'static str, String)>,
    diff_left_out: usize,
}

impl<'a> Details<'a> {
    pub fn of(full_report: &'a FullReport) -> Self {
        let requirements = full_report.report.requirements.iter();
        let summaries = requirements.map(|own| (&*own.id, &*own.summary)).collect();
        let all = overview::not_passed(&full_report.report);
        let (mut cases, mut full, mut bytes) = (Vec::new(), 0, 0);
        for result in &all {
            let bounds = match bytes {
                MAX_DETAILS_BYTES.. => break,
                ..MAX_FULL_BYTES if full < MAX_FULL_CASES => {
                    full += 1;
                    &FULL
                }
                _ => &BRIEF,
            };
            let details = CaseDetails::of(full_report, result, &summaries, bounds);
            bytes += serde_json::to_vec(&details).map_or(0, |text| text.len());
            cases.push(details);
        }
        Self { left_out: all.len() - cases.len(), cases, full }
    }

    pub fn ids(&self) -> HashSet<&'a str> {
        self.cases.iter().map(|case| case.id).collect()
    }
}

impl<'a> CaseDetails<'a> {
    fn of(
        full_report: &FullReport,
        result: &'a CaseResult,
        summaries: &Summaries<'a>,
        bounds: &Bounds,
    ) -> Self {
        let cite = |id: &'a String| (&**id, summaries.get(&**id).copied());
        let findings = most_telling(&result.findings, bounds.findings);
        let (report, transcripts) = (&full_report.report, full_report.transcripts_of(&result.id));
        let diagrams = (transcripts.iter().flat_map(|own| own.runs()))
            .filter_map(|(run, transcript)| Diagram::of(run, transcript, &findings, bounds));
        let view =
            |own: &&'a Finding| FindingView::of(own, own.requirement.as_ref().map(cite), bounds);
        Self {
            id: &result.id,
            suite: &result.suite,
            title: &result.title,
            level: result.level,
            outcome: result.outcome,
            headline: case::headline(result),
            weight: overview::weight(report, result),
            beyond_baseline: case::beyond_baseline(report, result),
            requirements: result.requirements.iter().map(cite).collect(),
            findings: findings.iter().map(view).collect(),
            findings_left_out: result.findings.len() - findings.len(),
            diagrams: diagrams.collect(),
            has_transcripts: transcripts.is_some(),
            command: shortened(
                &report.run.command_for(case::PROGRAM, result, None),
                MAX_BLOCK_CHARS,
            ),
        }
    }
}

/// Each check's first finding comes before any check's second, so that a flood hides no other.
fn most_telling(findings: &[Finding], limit: usize) -> Vec<&Finding> {
    let mut repeats = HashMap::<_, usize>::new();
    let mut ranked = Vec::new();
    for finding in findings {
        let repeat = repeats.entry(finding.short_name()).or_default();
        *repeat += 1;
        ranked.push((*repeat, finding));
    }
    ranked.sort_by_key(|(repeat, _)| *repeat);
    ranked.into_iter().take(limit).map(|(_, finding)| finding).collect()
}

impl<'a> FindingView<'a> {
    fn of(finding: &'a Finding, requirement: Option<Cited<'a>>, bounds: &Bounds) -> Self {
        let mut lines = finding.diff.iter().flat_map(|diff| diff.split('\n'));
        let classed = |line: &str| {
            let class = match line.chars().next() {
                Some('-') => "removed",
                Some('+') => "added",
                Some('@') => "hunk",
                _ => "same",
            };
            (class, shortened(line, MAX_LINE_CHARS))
        };
        Self {
            check: &finding.check,
            place: case::place(finding),
            outcome: finding.outcome,
            requirement,
            expected: shortened(&finding.expected, bounds.text_chars),
            seen: shortened(&finding.seen, bounds.text_chars),
            fix: finding.fix.as_deref(),
            diff: lines.by_ref().take(bounds.diff_lines).map(classed).collect(),
            diff_left_out: lines.count(),
        }
    }
}
