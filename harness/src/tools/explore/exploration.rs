//! What exploring one suite has shown so far.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::explorer::{Lab, Specimen, case_text};
use crate::model::generator::{Landmark, Symptom};
use crate::model::{CaseResult, Finding, Outcome};
use crate::report::Gate;

pub struct Exploration {
    pub suite: &'static str,
    pub goal: &'static str,
    /// By run.
    pub(super) outcomes: BTreeMap<usize, Outcome>,
    /// How many runs came to each.
    pub landmarks: BTreeMap<Landmark, usize>,
    /// By the symptom's name.
    pub found: BTreeMap<String, Found>,
    /// By the check's name.
    pub doubts: BTreeMap<String, Doubt>,
    /// Runs that the target called the witness for after their transcripts were let go.
    pub called_too_late: usize,
}

/// A symptom, and the smallest case that shows it so far.
pub struct Found {
    pub symptom: Symptom,
    /// The first run that showed it.
    pub run: usize,
    pub runs: BTreeSet<usize>,
    pub finding: Finding,
    pub(super) specimen: Specimen,
    /// Such as "4 steps".
    pub size: String,
    pub first_size: String,
    /// None until it has been tried again.
    pub recurs: Option<bool>,
    pub reference_passes: Option<bool>,
}

/// A check that left runs inconclusive, as it did in the first of them.
pub struct Doubt {
    pub run: usize,
    pub finding: Finding,
    document: Option<Value>,
}

impl Exploration {
    pub fn new(lab: &Lab) -> Self {
        Self {
            suite: lab.suite,
            goal: lab.generator.goal(),
            outcomes: BTreeMap::new(),
            landmarks: BTreeMap::new(),
            found: BTreeMap::new(),
            doubts: BTreeMap::new(),
            called_too_late: 0,
        }
    }

    /// Runs end in any order. Keeping the lowest number makes the seed alone decide what is kept.
    pub(super) fn enter(
        &mut self,
        lab: &Lab,
        run: usize,
        specimen: &Specimen,
        result: &CaseResult,
    ) {
        match (&result.skip, result.findings.first()) {
            (Some(skip), _) if !skip.optional => {
                let finding = Finding::inconclusive("features", "a case to run", &skip.reason);
                return self.doubt(run, finding, None);
            }
            (_, Some(worst)) if worst.outcome == Outcome::Inconclusive => {
                return self.doubt(run, worst.clone(), Some(specimen.document.clone()));
            }
            _ => self.outcomes.insert(run, result.outcome),
        };
        for (symptom, finding) in lab.symptoms(result) {
            let size = lab.generator.size(&specimen.draft);
            let new = || Found {
                symptom: symptom.clone(),
                run,
                runs: BTreeSet::new(),
                finding: finding.clone(),
                specimen: specimen.clone(),
                size: size.clone(),
                first_size: size.clone(),
                recurs: None,
                reference_passes: None,
            };
            let found = self.found.entry(symptom.name.clone()).or_insert_with(new);
            if run < found.run {
                *found = Found { runs: std::mem::take(&mut found.runs), ..new() };
            }
            found.runs.insert(run);
        }
    }

    pub(super) fn doubt(&mut self, run: usize, finding: Finding, document: Option<Value>) {
        self.outcomes.insert(run, Outcome::Inconclusive);
        let name = finding.check.rsplit('.').next().unwrap_or_default().to_owned();
        if self.doubts.get(&name).is_none_or(|known| run < known.run) {
            self.doubts.insert(name, Doubt { run, finding, document });
        }
    }

    pub fn runs(&self) -> usize {
        self.outcomes.len()
    }

    pub fn runs_that(&self, outcome: Outcome) -> usize {
        self.outcomes.values().filter(|own| **own == outcome).count()
    }

    pub fn runs_that_reached_the_goal(&self) -> usize {
        self.landmarks.get(&Landmark::Goal).copied().unwrap_or_default()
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

impl Found {
    pub fn case_text(&self) -> String {
        let Symptom { title, requirement, .. } = &self.symptom;
        case_text(&self.specimen.document, json!({"title": title, "requirements": [requirement]}))
    }
}

impl Doubt {
    /// A draft, so that it can be run and decides nothing.
    pub fn case_text(&self) -> Option<String> {
        let header = json!({"title": "A generated case", "draft": "It was inconclusive"});
        self.document.as_ref().map(|document| case_text(document, header))
    }
}
