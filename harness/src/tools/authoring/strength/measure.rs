//! Every fault against its own suite's cases.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::num::NonZeroUsize;

use futures_util::{StreamExt, TryStreamExt, stream};
use ra_bench_reference::{Fault, Reference, Settings};
use serde::Serialize;

use super::matrix::{Column, FORMAT, Matrix, RequirementFaults, SuiteMatrix, testable};
use crate::corpus::{Corpus, Selection, SelectionError};
use crate::model::{Case, CaseResult, Outcome};
use crate::run::runner::against_the_reference;
use crate::suites;

type Measured<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The cases and the faults that are to be measured.
pub struct Plan<'a> {
    corpus: &'a Corpus,
    selection: Selection,
    selected: Vec<Case>,
}

impl<'a> Plan<'a> {
    pub fn new(corpus: &'a Corpus, selection: Selection) -> Result<Self, SelectionError> {
        Ok(Self { corpus, selected: selection.apply(&corpus.cases)?, selection })
    }

    pub fn fault_count(&self) -> usize {
        self.suites().0.iter().map(|suite| self.faults_of(suite).count()).sum()
    }

    /// Runs `jobs` faults at a time. Only ids are kept of each, so `jobs` bounds the memory.
    pub async fn measure(
        &self,
        jobs: NonZeroUsize,
        announce: impl Fn(&FaultResult),
    ) -> Measured<Matrix> {
        let (included, suites_left_out) = self.suites();
        let mut suites = Vec::new();
        for suite in included {
            suites.push(self.measure_suite(suite, jobs, &announce).await?);
        }
        let is_whole =
            |suite: &SuiteMatrix| suite.cases_not_selected == 0 && suite.unsound.is_empty();
        Ok(Matrix {
            format: FORMAT,
            folder: self.corpus.folder.clone(),
            corpus_digest: self.corpus.digest.clone(),
            selection: self.selection.clone(),
            whole: self.corpus.folder.is_none()
                && suites_left_out.is_empty()
                && suites.iter().all(is_whole),
            suites,
            suites_left_out,
        })
    }

    async fn measure_suite(
        &self,
        suite: &'static str,
        jobs: NonZeroUsize,
        announce: &impl Fn(&FaultResult),
    ) -> Measured<SuiteMatrix> {
        let selected = self.selected.iter().filter(|case| case.suite == suite).cloned();
        let (drafts, mut cases): (Vec<_>, Vec<_>) = selected.partition(|case| case.draft.is_some());
        let in_corpus = self.corpus.cases.iter().filter(|case| case.suite == suite).count();
        let cases_not_selected = in_corpus - cases.len() - drafts.len();
        let unsound = unsound(&cases).await?;
        cases.retain(|case| !unsound.contains(&case.id));

        let mut faults: Vec<FaultResult> = stream::iter(self.faults_of(suite))
            .map(|fault| FaultResult::run(fault, &cases))
            .buffer_unordered(jobs.get())
            .inspect_ok(announce)
            .try_collect()
            .await?;
        faults.sort_by_key(|result| result.name);
        let requirements: Vec<_> = testable(self.corpus)
            .filter(|requirement| requirement.suite == suite)
            .map(|requirement| RequirementFaults::of(requirement, &faults, &cases))
            .collect();
        let wanting = requirements.iter().filter(|requirement| requirement.is_wanting());
        Ok(SuiteMatrix {
            suite,
            cases: cases.iter().map(Column::of).collect(),
            cases_not_selected,
            drafts: drafts.into_iter().map(|case| case.id).collect(),
            unsound,
            survivors: faults
                .iter()
                .filter(|result| result.survives())
                .map(|own| own.name)
                .collect(),
            unguarded: wanting.map(|requirement| requirement.id.clone()).collect(),
            faults,
            requirements,
        })
    }

    /// Those with a selected case, and the others.
    fn suites(&self) -> (Vec<&'static str>, Vec<&'static str>) {
        let names = suites::ALL.iter().map(|suite| suite.name);
        names.partition(|name| self.selected.iter().any(|case| case.suite == *name))
    }

    fn faults_of(&self, suite: &str) -> impl Iterator<Item = &'static Fault> {
        Fault::all().filter(move |fault| {
            let mut broken = fault.breaks.iter().filter_map(|id| self.corpus.requirement(id));
            broken.any(|requirement| requirement.suite == suite)
        })
    }
}

/// A case that fails whatever the target does would otherwise catch every fault.
async fn unsound(cases: &[Case]) -> Measured<BTreeSet<String>> {
    let records = against_the_reference(Reference::default(), cases).await?;
    let results = records.into_iter().map(|record| record.result);
    Ok(results.filter(|result| result.outcome != Outcome::Passed).map(|result| result.id).collect())
}

/// A run keeps its transcripts until it ends, so its length decides the memory.
const BATCH: usize = 100;

/// What some cases made of one fault.
#[derive(Serialize)]
pub struct FaultResult {
    pub name: &'static str,
    /// The requirements that the fault is said to break.
    pub breaks: &'static [&'static str],
    /// The cases that failed.
    pub caught_by: Vec<String>,
    /// The cases that were upset by it, which is not catching it.
    pub inconclusive: Vec<String>,
}

impl FaultResult {
    pub async fn run(fault: &Fault, cases: &[Case]) -> Result<Self, Box<dyn Error + Send + Sync>> {
        Self::run_with(&Settings::default(), fault, cases).await
    }

    /// The same, for a reference that is deployed in another way.
    pub async fn run_with(
        settings: &Settings,
        fault: &Fault,
        cases: &[Case],
    ) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let (mut caught_by, mut inconclusive) = (Vec::new(), Vec::new());
        for batch in cases.chunks(BATCH) {
            let reference = Reference::new(settings.clone()).with_fault(fault);
            let records = against_the_reference(reference, batch).await?;
            for result in records.into_iter().map(|record| record.result).filter(CaseResult::counts)
            {
                match result.outcome {
                    Outcome::Failed => caught_by.push(result.id),
                    Outcome::Inconclusive => inconclusive.push(result.id),
                    Outcome::Passed | Outcome::Skipped => {}
                }
            }
        }
        Ok(Self { name: fault.name, breaks: fault.breaks, caught_by, inconclusive })
    }

    pub fn survives(&self) -> bool {
        self.caught_by.is_empty()
    }

    /// Whether one of `cases` both cites the requirement and catches the fault.
    pub fn is_caught_under(&self, requirement: &str, cases: &[Case]) -> bool {
        let citing = cases.iter().filter(|case| case.counts_for(requirement));
        let citing: HashSet<_> = citing.map(|case| &case.id).collect();
        self.caught_by.iter().any(|id| citing.contains(id))
    }
}
