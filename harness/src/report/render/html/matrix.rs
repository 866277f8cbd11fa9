//! Each requirement, with the cases that bear on it.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use serde::Serialize;

use crate::model::{CaseResult, Level, Outcome};
use crate::report::model::{Report, RequirementResult};
use crate::report::render::overview::weight;
use crate::report::verdict::RequirementOutcome;
use crate::util::text::joined;

/// The section with a table of requirements for each suite.
#[derive(Serialize)]
pub struct Matrix<'a> {
    suites: BTreeMap<&'a str, Table<'a>>,
    /// What the outcome filter offers.
    statuses: BTreeSet<Status>,
}

#[derive(Default, Serialize)]
struct Table<'a> {
    title: Option<&'a str>,
    rows: Vec<Row<'a>>,
    /// The cases that cite no requirement in the report, as those from `--cases` may.
    others: Vec<CaseLine<'a>>,
}

/// One requirement in that table.
#[derive(Serialize)]
pub struct Row<'a> {
    pub id: &'a str,
    section: &'a str,
    level: Level,
    summary: &'a str,
    pub status: Status,
    note: Option<String>,
    tally: Vec<(Status, usize)>,
    cases: Vec<CaseLine<'a>>,
}

#[derive(Serialize)]
struct CaseLine<'a> {
    id: &'a str,
    title: &'a str,
    level: Level,
    outcome: Outcome,
    notes: Vec<String>,
    /// Whether links to the case lead to this line: its first, unless it is shown in full.
    is_home: bool,
}

impl<'a> Matrix<'a> {
    pub fn of(report: &'a Report, shown_in_full: &HashSet<&'a str>) -> Self {
        let mut bearing_on = HashMap::<&str, Vec<&CaseResult>>::new();
        for result in &report.results {
            let broken = result.findings.iter().filter_map(|found| found.requirement.as_ref());
            for id in result.requirements.iter().chain(broken).collect::<BTreeSet<_>>() {
                bearing_on.entry(id).or_default().push(result);
            }
        }

        let mut listed = HashSet::new();
        let mut line = |result: &'a CaseResult| {
            let is_home = listed.insert(&result.id) && !shown_in_full.contains(&*result.id);
            CaseLine::of(report, result, is_home)
        };
        let mut suites = BTreeMap::<&str, Table>::new();
        for requirement in &report.requirements {
            let mut cases = bearing_on.remove(&*requirement.id).unwrap_or_default();
            cases.sort_by_key(|case| std::cmp::Reverse(case.outcome));
            let row = Row::of(requirement, &cases, cases.iter().copied().map(&mut line).collect());
            suites.entry(&requirement.suite).or_default().rows.push(row);
        }
        for result in report.results.iter().filter(|result| !listed.contains(&result.id)) {
            let line = CaseLine::of(report, result, !shown_in_full.contains(&*result.id));
            suites.entry(&result.suite).or_default().others.push(line);
        }
        for (name, table) in &mut suites {
            table.title = report.suites.get(*name).map(|suite| &*suite.title);
        }

        let of_rows = suites.values().flat_map(|table| &table.rows).map(|row| row.status);
        let of_cases = report.results.iter().map(|result| result.outcome.into());
        Self { statuses: of_rows.chain(of_cases).collect(), suites }
    }

    pub fn rows_of(&self, suite: &str) -> &[Row<'a>] {
        self.suites.get(suite).map_or(&[], |table| &table.rows)
    }

    pub fn ids_that(&self, suite: &str, status: Status) -> Vec<&'a str> {
        self.rows_of(suite).iter().filter(|row| row.status == status).map(|row| row.id).collect()
    }
}

impl<'a> Row<'a> {
    fn of(
        requirement: &'a RequirementResult,
        cases: &[&CaseResult],
        lines: Vec<CaseLine<'a>>,
    ) -> Self {
        let status = Status::of_requirement(requirement);
        let mut tally = tally(cases.iter().map(|case| match case.draft {
            Some(_) => Status::Draft,
            None => case.outcome.into(),
        }));
        let not_run = requirement.cases_not_run;
        tally.extend((not_run > 0).then_some((Status::NotRun, not_run)));
        Self {
            id: &requirement.id,
            section: &requirement.section,
            level: requirement.level,
            summary: &requirement.summary,
            status,
            note: note(requirement, status, cases),
            tally,
            cases: lines,
        }
    }
}

/// What a reader could not tell from the status and the counts.
fn note(requirement: &RequirementResult, status: Status, cases: &[&CaseResult]) -> Option<String> {
    let counted = || cases.iter().filter(|case| case.draft.is_none());
    let worst_failure =
        counted().filter(|case| case.outcome == Outcome::Failed).map(|case| case.level).max();
    let borrowed: BTreeSet<_> = counted().flat_map(|case| &case.adapter_features).collect();
    Some(match (status, worst_failure, &requirement.untestable) {
        (Status::Failed, Some(level), _) if level < requirement.level => {
            format!("No {} case of it failed.", requirement.level)
        }
        (Status::Inconclusive, Some(_), _) => {
            "A case failed by breaking another requirement, which leaves this one undecided.".into()
        }
        (_, _, Some(why)) => format!("It rests on the implementer's word: {why}."),
        _ if !borrowed.is_empty() => format!("The adapter supplied {}.", joined(borrowed, ", ")),
        _ => return None,
    })
}

impl<'a> CaseLine<'a> {
    fn of(report: &Report, result: &'a CaseResult, is_home: bool) -> Self {
        let borrowed = &result.adapter_features;
        let notes = [
            result.skip.as_ref().map(|skip| skip.reason.clone()),
            weight(report, result),
            (!borrowed.is_empty()).then(|| format!("the adapter supplied {}", borrowed.join(", "))),
        ];
        Self {
            id: &result.id,
            title: &result.title,
            level: result.level,
            outcome: result.outcome,
            notes: notes.into_iter().flatten().collect(),
            is_home,
        }
    }
}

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
