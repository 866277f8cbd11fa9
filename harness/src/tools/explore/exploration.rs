//! What exploring one suite has shown so far.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::explorer::{Explorer, GeneratedCase, case_text};
use crate::model::generator::{FaultKind, Reached};
use crate::model::{CaseResult, Finding, Outcome};
use crate::report::Gate;

/// What exploring one suite has shown so far.
pub struct Exploration {
    pub suite: &'static str,
    pub goal: &'static str,
    /// By run.
    pub(super) outcomes: BTreeMap<usize, Outcome>,
    /// How many runs came to each.
    pub reached_by: BTreeMap<Reached, usize>,
    /// By the kind's name.
    pub found: BTreeMap<String, FoundFault>,
    /// By the check's name.
    pub inconclusive: BTreeMap<String, InconclusiveRun>,
    /// Runs that the target called the witness for after their transcripts were let go.
    pub called_too_late: usize,
}

/// A kind of fault, and the smallest case that shows it so far.
pub struct FoundFault {
    pub fault_kind: FaultKind,
    /// The first run that showed it.
    pub run: usize,
    pub runs: BTreeSet<usize>,
    pub finding: Finding,
    pub(super) generated: GeneratedCase,
    /// Such as "4 steps".
    pub size: String,
    pub first_size: String,
    /// None until it has been tried again.
    pub recurs: Option<bool>,
    pub reference_passes: Option<bool>,
}

/// A check that left runs inconclusive, as it did in the first of them.
pub struct InconclusiveRun {
    pub run: usize,
    pub finding: Finding,
    document: Option<Value>,
}

impl Exploration {
    pub fn new(explorer: &Explorer) -> Self {
        Self {
            suite: explorer.suite,
            goal: explorer.generator.goal(),
            outcomes: BTreeMap::new(),
            reached_by: BTreeMap::new(),
            found: BTreeMap::new(),
            inconclusive: BTreeMap::new(),
            called_too_late: 0,
        }
    }

    /// Runs end in any order. Keeping the lowest number makes the seed alone decide what is kept.
    pub(super) fn enter(
        &mut self,
        explorer: &Explorer,
        run: usize,
        generated: &GeneratedCase,
        result: &CaseResult,
    ) {
        match (&result.skip, result.findings.first()) {
            (Some(skip), _) if !skip.optional => {
                let finding = Finding::inconclusive("features", "a case to run", &skip.reason);
                return self.undecided(run, finding, None);
            }
            (_, Some(worst)) if worst.outcome == Outcome::Inconclusive => {
                return self.undecided(run, worst.clone(), Some(generated.document.clone()));
            }
            _ => self.outcomes.insert(run, result.outcome),
        };
        for (fault_kind, finding) in explorer.fault_kinds(result) {
            let size = explorer.generator.size(&generated.draft);
            let new = || FoundFault {
                fault_kind: fault_kind.clone(),
                run,
                runs: BTreeSet::new(),
                finding: finding.clone(),
                generated: generated.clone(),
                size: size.clone(),
                first_size: size.clone(),
                recurs: None,
                reference_passes: None,
            };
            let found = self.found.entry(fault_kind.name.clone()).or_insert_with(new);
            if run < found.run {
                *found = FoundFault { runs: std::mem::take(&mut found.runs), ..new() };
            }
            found.runs.insert(run);
        }
    }

    pub(super) fn undecided(&mut self, run: usize, finding: Finding, document: Option<Value>) {
        self.outcomes.insert(run, Outcome::Inconclusive);
        let name = finding.check.rsplit('.').next().unwrap_or_default().to_owned();
        if self.inconclusive.get(&name).is_none_or(|known| run < known.run) {
            self.inconclusive.insert(name, InconclusiveRun { run, finding, document });
        }
    }

    pub fn runs(&self) -> usize {
        self.outcomes.len()
    }

    pub fn runs_that(&self, outcome: Outcome) -> usize {
        self.outcomes.values().filter(|own| **own == outcome).count()
    }

    pub fn runs_that_reached_the_goal(&self) -> usize {
        self.reached_by.get(&Reached::Goal).copied().unwrap_or_default()
    }

    pub fn gate(&self) -> Gate {
        if !self.found.is_empty() {
            return Gate::Fail;
        }
        let is_in_doubt = self.runs_that(Outcome::Inconclusive) + self.called_too_late > 0;
        if is_in_doubt || self.runs_that_reached_the_goal() == 0 {
            Gate::Undecided
        } else {
            Gate::Pass
        }
    }
}

impl FoundFault {
    pub fn case_text(&self) -> String {
        let FaultKind { title, requirement, .. } = &self.fault_kind;
        case_text(&self.generated.document, json!({"title": title, "requirements": [requirement]}))
    }
}

impl InconclusiveRun {
    /// A draft, so that it can be run and decides nothing.
    pub fn case_text(&self) -> Option<String> {
        let header = json!({"title": "A generated case", "draft": "It was inconclusive"});
        self.document.as_ref().map(|document| case_text(document, header))
    }
}
