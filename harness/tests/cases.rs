//! Every bundled case as a test of its own, against the reference and through the real runner;
//! and every named fault as a test that the cases catch it.

use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use ra_bench::corpus::Corpus;
use ra_bench::model::Outcome;
use ra_bench::model::{Case, Level, Requirement};
use ra_bench::run::runner::against_the_reference;
use ra_bench::suites;
use ra_bench::tools::authoring::strength::{FaultResult, testable};
use ra_bench_reference::{Fault, Reference};
use tokio::runtime::Runtime;

struct Shared {
    corpus: Corpus,
    runtime: Runtime,
}

fn main() -> ExitCode {
    let corpus = match Corpus::bundled(suites::ALL) {
        Ok(corpus) => corpus,
        Err(errors) => {
            errors.iter().for_each(|error| eprintln!("{error}"));
            return ExitCode::FAILURE;
        }
    };
    assert!(!corpus.cases.is_empty(), "no case is bundled");
    let shared: &Shared = Box::leak(Box::new(Shared { corpus, runtime: Runtime::new().unwrap() }));

    let cases = shared.corpus.cases.iter().map(|case| {
        // The reference has every feature, so a skip is a failure, and only a draft is left out.
        Trial::test(&case.id, || shared.passes(case)).with_ignored_flag(case.draft.is_some())
    });
    let faults = Fault::all()
        .map(|fault| Trial::test(format!("fault/{}", fault.name), || shared.catches(fault)));
    let coverage = [
        Trial::test("coverage/cases", || {
            shared.covers("case", |requirement| !shared.citing(&[&requirement.id]).is_empty())
        }),
        Trial::test("coverage/faults", || {
            shared.covers("fault", |Requirement { id, level, .. }| {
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

impl Shared {
    fn passes(&self, case: &Case) -> Result<(), Failed> {
        let run = against_the_reference(Reference::default(), std::slice::from_ref(case));
        match &self.runtime.block_on(run)?[0].result {
            result if result.outcome == Outcome::Passed => Ok(()),
            result => {
                Err(format!("{}: {:#}", result.outcome, serde_json::json!(result.findings)).into())
            }
        }
    }

    fn citing(&self, requirements: &[&str]) -> Vec<Case> {
        let cites = |case: &&Case| requirements.iter().any(|id| case.counts_for(id));
        self.corpus.cases.iter().filter(cites).cloned().collect()
    }

    /// Asks more than `case strength`, of fewer cases: a catch under each requirement it breaks.
    fn catches(&self, fault: &Fault) -> Result<(), Failed> {
        let cases = self.citing(fault.breaks);
        let trial = self.runtime.block_on(FaultResult::run(fault, &cases))?;
        match fault.breaks.iter().find(|id| !trial.is_caught_under(id, &cases)) {
            Some(id) => Err(format!("none of the cases for {id} failed").into()),
            None if trial.survives() => Err("it breaks no requirement".into()),
            None => Ok(()),
        }
    }

    /// Every testable requirement has what `has` looks for.
    fn covers(&self, what: &str, has: impl Fn(&Requirement) -> bool) -> Result<(), Failed> {
        let lacking = testable(&self.corpus).filter(|requirement| !has(requirement));
        let lacking: Vec<_> = lacking.map(|requirement| &requirement.id).collect();
        if lacking.is_empty() { Ok(()) } else { Err(format!("no {what} for {lacking:?}").into()) }
    }
}
