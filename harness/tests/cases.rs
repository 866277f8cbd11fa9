//! Every bundled case as a test of its own, against the reference and through the real runner.

use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use libtest_mimic::{Arguments, Failed, Trial};
use ra_bench::corpus::{Case, Corpus};
use ra_bench::judge::{Outcome, skip_reason};
use ra_bench::runner::{Link, Options, Runner};
use ra_bench::target::Embedded;
use ra_bench_reference::Reference;
use tokio::runtime::Runtime;

const TIMEOUT: Duration = Duration::from_secs(30);

fn main() -> ExitCode {
    let corpus = match Corpus::bundled() {
        Ok(corpus) => corpus,
        Err(errors) => {
            errors.iter().for_each(|error| eprintln!("{error}"));
            return ExitCode::FAILURE;
        }
    };
    assert!(!corpus.cases.is_empty(), "no case is bundled");

    let runtime = Arc::new(Runtime::new().expect("a runtime"));
    let hello = Reference::default().hello();
    let trial = |case: Case| {
        // Decided while listing, since nextest shows a skip at run time as a pass.
        let ignored = case.draft.is_some() || skip_reason(&case, &hello).is_some();
        let runtime = runtime.clone();
        Trial::test(case.id.clone(), move || runtime.block_on(run(case))).with_ignored_flag(ignored)
    };
    let trials = corpus.cases.into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

async fn run(case: Case) -> Result<(), Failed> {
    let link =
        Link::connect(Arc::new(Embedded::new(Reference::default(), TIMEOUT)), TIMEOUT).await?;
    let runner = Runner::new(Arc::new(link), &Options::default()).await?;
    let finished = runner.run(&[case], std::future::pending(), |_| {}).await;
    match &finished.records[0].result {
        result if result.outcome == Outcome::Passed => Ok(()),
        result => {
            Err(format!("{}: {:#}", result.outcome, serde_json::json!(result.findings)).into())
        }
    }
}
