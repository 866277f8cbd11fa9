//! Some cases against one fault.

use std::collections::HashSet;
use std::error::Error;

use ra_bench_reference::{Fault, Reference};
use serde::Serialize;

use crate::corpus::Case;
use crate::judge::{CaseResult, Outcome};
use crate::runner::against_the_reference;

/// A run keeps its transcripts until it ends, so its length decides the memory.
const BATCH: usize = 100;

#[derive(Serialize)]
pub struct FaultTrial {
    pub name: &'static str,
    /// The requirements that the fault is said to break.
    pub breaks: &'static [&'static str],
    /// The cases that failed.
    pub caught_by: Vec<String>,
    /// The cases that were upset by it, which is not catching it.
    pub inconclusive: Vec<String>,
}

impl FaultTrial {
    pub async fn run(fault: &Fault, cases: &[Case]) -> Result<Self, Box<dyn Error + Send + Sync>> {
        let (mut caught_by, mut inconclusive) = (Vec::new(), Vec::new());
        for batch in cases.chunks(BATCH) {
            let records =
                against_the_reference(Reference::default().with_fault(fault), batch).await?;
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
