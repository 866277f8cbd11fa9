//! Every bundled case as a test of its own, against the reference and through the real runner;
//! and every named fault as a test that the cases catch it.

use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use ra_bench::corpus::{Case, Corpus, Level, Requirement};
use ra_bench::judge::{CaseResult, Outcome};
use ra_bench::runner::against_the_reference;
use ra_bench_reference::{Fault, Reference};
use tokio::runtime::Runtime;

struct Bench {
    corpus: Corpus,
    runtime: Runtime,
}

fn main() -> ExitCode {
    let corpus = match Corpus::bundled() {
        Ok(corpus) => corpus,
        Err(errors) => {
            errors.iter().for_each(|error| eprintln!("{error}"));
            return ExitCode::FAILURE;
        }
    };
    assert!(!corpus.cases.is_empty(), "no case is bundled");
    let bench: &Bench = Box::leak(Box::new(Bench { corpus, runtime: Runtime::new().unwrap() }));

    let cases = bench.corpus.cases.iter().map(|case| {
        // The reference has every feature, so a skip is a failure, and only a draft is left out.
        Trial::test(&case.id, || bench.passes(case)).with_ignored_flag(case.draft.is_some())
    });
    let faults = Fault::all()
        .map(|fault| Trial::test(format!("fault/{}", fault.name), || bench.catches(fault)));
    let coverage = [
        Trial::test("coverage/cases", || {
            bench.covers("case", |requirement| !bench.citing(&requirement.id).is_empty())
        }),
        Trial::test("coverage/faults", || {
            bench.covers("fault", |Requirement { id, level, .. }| {
                *level != Level::Must
                    || Fault::all().any(|fault| fault.breaks.contains(&id.as_str()))
            })
        }),
    ];

    let mut arguments = Arguments::from_args();
    // A case spends most of its time waiting to settle.
    arguments.test_threads.get_or_insert(8);
    libtest_mimic::run(&arguments, cases.chain(faults).chain(coverage).collect()).exit_code()
}

impl Bench {
    fn run(&self, reference: Reference, cases: &[Case]) -> Result<Vec<CaseResult>, Failed> {
        let records = self.runtime.block_on(against_the_reference(reference, cases))?;
        Ok(records.into_iter().map(|record| record.result).collect())
    }

    fn passes(&self, case: &Case) -> Result<(), Failed> {
        match &self.run(Reference::default(), std::slice::from_ref(case))?[0] {
            result if result.outcome == Outcome::Passed => Ok(()),
            result => {
                Err(format!("{}: {:#}", result.outcome, serde_json::json!(result.findings)).into())
            }
        }
    }

    fn citing(&self, requirement: &str) -> Vec<Case> {
        let cites = |case: &&Case| {
            case.draft.is_none() && case.requirements.iter().any(|id| id == requirement)
        };
        self.corpus.cases.iter().filter(cites).cloned().collect()
    }

    fn catches(&self, fault: &Fault) -> Result<(), Failed> {
        for requirement in fault.breaks {
            let results =
                self.run(Reference::default().with_fault(fault), &self.citing(requirement))?;
            if results.iter().all(|result| result.outcome != Outcome::Failed) {
                return Err(format!(
                    "none of the {} cases for {requirement} failed",
                    results.len()
                )
                .into());
            }
        }
        Ok(())
    }

    /// Every testable requirement of a suite with bundled cases has what `has` looks for.
    fn covers(&self, what: &str, has: impl Fn(&Requirement) -> bool) -> Result<(), Failed> {
        let is_due = |requirement: &&Requirement| {
            requirement.untestable.is_none()
                && self.corpus.cases.iter().any(|case| case.suite == requirement.suite)
        };
        let due = self.corpus.requirements.iter().filter(is_due);
        let lacking: Vec<_> =
            due.filter(|requirement| !has(requirement)).map(|lacks| &lacks.id).collect();
        if lacking.is_empty() { Ok(()) } else { Err(format!("no {what} for {lacking:?}").into()) }
    }
}
