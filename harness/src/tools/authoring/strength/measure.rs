//! Every fault against its own suite's cases.

use std::collections::{BTreeSet, HashSet};
use std::error::Error;
use std::num::NonZeroUsize;

use futures_util::{StreamExt, TryStreamExt, stream};
use ra_bench_reference::{Fault, Reference, Settings};
use serde::Serialize;

use super::matrix::{Column, Comparison, FORMAT, Matrix, RequirementFaults, SuiteMatrix, testable};
use crate::corpus::{Corpus, Selection, SelectionError};
use crate::model::{Case, CaseResult, Outcome};
use crate::run::runner::against_the_reference;
use crate::suites;

type Measured<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The cases and the faults that are to be measured.
pub struct Plan<'a> {
    corpus: &'a Corpus,
    /// Where the bundled cases are, if `corpus` has others in their place.
    bundled: Option<&'a Corpus>,
    selection: Selection,
    selected: Vec<Case>,
}

impl<'a> Plan<'a> {
    pub fn new(
        corpus: &'a Corpus,
        bundled: Option<&'a Corpus>,
        selection: Selection,
    ) -> Result<Self, SelectionError> {
        Ok(Self { corpus, bundled, selected: selection.apply(&corpus.cases)?, selection })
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
        let left_out = Vec::from_iter(cases.extract_if(.., |case| unsound.contains(&case.id)));
        let house_rules = left_out.into_iter().filter(|case| case.house_rule.is_some());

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
            house_rules: house_rules.map(|case| case.id).collect(),
            beside_the_bundled: self.compare(&faults, &cases, jobs).await?,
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

    async fn compare(
        &self,
        faults: &[FaultResult],
        cases: &[Case],
        jobs: NonZeroUsize,
    ) -> Measured<Option<Vec<Comparison>>> {
        let Some(all) = self.bundled.or(self.corpus.added.as_ref().map(|_| self.corpus)) else {
            return Ok(None);
        };
        let is_own = |case: &&Case| self.bundled.is_some() || all.is_added(&case.id);
        let caught = faults.iter().filter_map(|result| {
            let catching =
                cases.iter().filter(is_own).filter(|case| result.caught_by.contains(&case.id));
            Some((
                Fault::all().find(|fault| fault.name == result.name)?,
                catching.max_by_key(|case| case.level)?,
            ))
        });
        let compare = async |(fault, own): (&'static Fault, &Case)| -> Measured<Comparison> {
            let is_as_high = |case: &&Case| {
                case.suite == own.suite && case.level >= own.level && !all.is_added(&case.id)
            };
            let also_caught_by = first_to_catch(fault, all.cases.iter().filter(is_as_high)).await?;
            Ok(Comparison { fault: fault.name, level: own.level, also_caught_by })
        };
        stream::iter(caught).map(compare).buffered(jobs.get()).try_collect().await.map(Some)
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

/// Those that cite what the fault breaks are tried first.
async fn first_to_catch(
    fault: &Fault,
    cases: impl Iterator<Item = &Case>,
) -> Measured<Option<String>> {
    let mut cases: Vec<_> = cases.cloned().collect();
    cases.sort_by_key(|case| (!fault.breaks.iter().any(|id| case.counts_for(id)), case.watch));
    for batch in cases.chunks(BATCH) {
        if let found @ Some(_) = FaultResult::run(fault, batch).await?.caught_by.into_iter().next()
        {
            return Ok(found);
        }
    }
    Ok(None)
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
