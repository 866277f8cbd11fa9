//! What was measured, and where it falls short. `case strength --json` prints it as it is.

use std::collections::BTreeSet;

use serde::Serialize;

use super::measure::FaultResult;
use crate::corpus::{Corpus, Selection};
use crate::model::{Case, Level, Requirement};

pub(super) const FORMAT: u32 = 1;

/// Which cases catch which faults.
#[derive(Serialize)]
pub struct Matrix {
    pub format: u32,
    /// The folder given to `--cases`.
    pub folder: Option<String>,
    pub corpus_digest: String,
    pub selection: Selection,
    /// Every bundled case met every fault of its suite.
    pub whole: bool,
    pub suites: Vec<SuiteMatrix>,
    pub suites_left_out: Vec<&'static str>,
}

/// One suite's part of the matrix.
#[derive(Serialize)]
pub struct SuiteMatrix {
    pub suite: &'static str,
    /// The cases that count.
    pub cases: Vec<Column>,
    pub cases_not_selected: usize,
    pub drafts: Vec<String>,
    /// They do not pass even with no fault, so their failing shows nothing.
    pub unsound: BTreeSet<String>,
    /// Those of `unsound` that are marked as stricter than the reference.
    pub house_rules: Vec<String>,
    pub faults: Vec<FaultResult>,
    /// With `--cases` or `--with-cases`: each fault that the folder's cases catch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub beside_the_bundled: Option<Vec<Comparison>>,
    pub requirements: Vec<RequirementFaults>,
    pub survivors: Vec<&'static str>,
    /// The testable `must` requirements under which no fault was caught.
    pub unguarded: Vec<String>,
}

/// A fault that somebody's own cases catch, and what the bundled ones make of it.
#[derive(Serialize)]
pub struct Comparison {
    pub fault: &'static str,
    /// The highest level of their own cases that catch it.
    pub level: Level,
    /// A bundled case of that level or a higher one that catches it too.
    pub also_caught_by: Option<String>,
}

/// One case in the matrix.
#[derive(Serialize)]
pub struct Column {
    pub id: String,
    pub group: String,
    pub requirements: Vec<String>,
}

/// A testable requirement, with the faults that a case citing it catches.
#[derive(Serialize)]
pub struct RequirementFaults {
    pub id: String,
    pub level: Level,
    pub faults: Vec<&'static str>,
}

impl Matrix {
    pub fn has_a_gap(&self) -> bool {
        self.suites.iter().any(|suite| !suite.survivors.is_empty() || !suite.unguarded.is_empty())
    }
}

impl SuiteMatrix {
    pub fn must_count(&self) -> usize {
        self.requirements.iter().filter(|requirement| requirement.level == Level::Must).count()
    }
}

impl Column {
    pub(super) fn of(Case { id, group, requirements, .. }: &Case) -> Self {
        Self { id: id.clone(), group: group.clone(), requirements: requirements.clone() }
    }
}

impl RequirementFaults {
    pub(super) fn of(requirement: &Requirement, results: &[FaultResult], cases: &[Case]) -> Self {
        let caught = results.iter().filter(|result| result.is_caught_under(&requirement.id, cases));
        Self {
            id: requirement.id.clone(),
            level: requirement.level,
            faults: caught.map(|result| result.name).collect(),
        }
    }

    pub(super) fn is_wanting(&self) -> bool {
        self.level == Level::Must && self.faults.is_empty()
    }
}

/// The requirements that a case could reach, in the suites that have cases.
pub fn testable(corpus: &Corpus) -> impl Iterator<Item = &Requirement> {
    corpus.requirements.iter().filter(|requirement| {
        requirement.untestable.is_none()
            && corpus.cases.iter().any(|case| case.suite == requirement.suite)
    })
}
