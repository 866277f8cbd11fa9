//! `ra-bench run`

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use jiff::Timestamp;
use ra_bench_schemas::protocol::Hello;

use super::checkout::CheckoutArguments;
use super::exit::{Exit, Unusable};
use super::selection::SelectionArguments;
use super::signal::interruption;
use super::target::TargetArguments;
use crate::corpus::{Case, Selection};
use crate::judge::CaseResult;
use crate::report::{Gate, Progress, Report, RunInfo, Store, Summary};
use crate::runner::{Finished, Link, Options, Record, Runner};
use crate::target::CallError;
use crate::text::{count, joined, printable};

pub const EXIT_CODES: &str = "\
Exit codes:
  0  at least one case was judged, and every selected must case passed
  1  a must case failed
  2  bad usage or case file, a filter that matches nothing, or a report that cannot be written
  3  nothing failed, but a must case was inconclusive or skipped, or the target was unreachable";

const DEFAULT_SEED: u64 = 0;

#[derive(clap::Args)]
pub struct Arguments {
    /// Where report.json and transcripts.jsonl go
    #[arg(long, value_name = "DIR", default_value = "reports/latest")]
    out: PathBuf,

    /// Let should and advisory cases decide the exit code too
    #[arg(long)]
    strict: bool,

    /// The most cases to work on at once, if the target is concurrent
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    /// What object ids and other generated values derive from
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    seed: u64,

    #[command(flatten)]
    selection: SelectionArguments,

    #[command(flatten)]
    target: TargetArguments,

    #[command(flatten)]
    checkout: CheckoutArguments,
}

pub async fn run(arguments: Arguments) -> Result<Exit, Unusable> {
    let (started_at, stopwatch) = (Timestamp::now(), Instant::now());
    let unwritable =
        |error| Unusable::new(format!("cannot write to {}: {error}", arguments.out.display()));
    let store = Store::clear(&arguments.out).map_err(unwritable)?;
    let corpus = arguments.selection.corpus()?;
    let selection = arguments.selection.selection();
    let cases = selection.apply(&corpus.cases).map_err(Unusable::new)?;
    let witness = arguments.target.witness()?;
    let options = Options { seed: arguments.seed, jobs: arguments.jobs, witness };
    store.prepare().map_err(unwritable)?;

    let mut interrupt = std::pin::pin!(interruption().map_err(Unusable::new)?);
    let (target, mut target_info) = arguments.target.start()?;
    let (connected, interrupted) = tokio::select! {
        link = Link::connect(target.clone(), arguments.target.timeout()) => (link, false),
        () = &mut interrupt => (Err(CallError::new("the run was interrupted")), true),
    };
    let finished = match connected {
        Ok(link) => {
            let cases = within_declared_suites(cases, &selection, &link.hello)?;
            target_info.hello = Some(link.hello.clone());
            run_cases(link, &cases, &options, interrupt).await?
        }
        Err(error) => {
            target.shut_down().await;
            target_info.unreachable = Some(error.to_string());
            Finished { interrupted, ..give_up(&cases, &error) }
        }
    };

    let Finished { records, interrupted, stray_attempts } = finished;
    let (results, transcripts): (Vec<_>, Vec<_>) =
        records.into_iter().map(|record| (record.result, record.transcripts)).unzip();
    let run = RunInfo {
        started_at,
        duration_ms: stopwatch.elapsed().as_millis() as u64,
        seed: arguments.seed,
        selection,
        strict: arguments.strict,
        interrupted,
        stray_attempts,
    };
    let mut report = Report::new(&corpus, target_info, run, results);
    // Before anything is written, which could make a checkout look changed.
    let theirs = arguments.checkout.their_report(&corpus, &report);
    let saved = store.save(&mut report, &transcripts);
    say(Summary { report: &report, rerun: &|id| rerun_command(&arguments, id) });
    saved.map_err(unwritable)?;
    let announce =
        |name| say(format_args!("report: {}", printable(&store.path(name).display().to_string())));
    announce(Store::REPORT);
    match theirs {
        Some((name, Ok(contents))) => {
            store.save_json(name, &contents).map(|()| announce(name)).map_err(unwritable)?
        }
        Some((name, Err(why))) => say(format_args!("no {name}: {why}")),
        None => {}
    }
    Ok(Gate::of(&report).into())
}

/// With no `--suite`, the suites are those that the target declares.
fn within_declared_suites(
    cases: Vec<Case>,
    selection: &Selection,
    target: &Hello,
) -> Result<Vec<Case>, Unusable> {
    let declared: Vec<Case> =
        cases.iter().filter(|case| target.suites.contains_key(case.suite)).cloned().collect();
    // If that leaves nothing, the cases stay, to be reported as skipped.
    if !selection.suites.is_empty() || declared.is_empty() {
        return Ok(cases);
    }
    selection.apply(&declared).map_err(|error| {
        let suites = joined(target.suites.keys(), ", ");
        Unusable::new(format!("the target declares only {suites}, where {error}"))
    })
}

async fn run_cases(
    link: Link,
    cases: &[Case],
    options: &Options,
    interrupt: impl Future<Output = ()>,
) -> Result<Finished, Unusable> {
    let target = printable(&format!("{} {}", link.hello.name, link.hello.version));
    let runner = Runner::new(Arc::new(link), options).await.map_err(|error| {
        Unusable::new(format!("the witness cannot listen on {}: {error}", options.witness.listen))
    })?;
    say(format_args!("Running {} against {target}", count(cases.len(), "case")));
    let mut progress = Progress::new(cases.len());
    Ok(runner.run(cases, interrupt, |result| progress.show(result)).await)
}

fn give_up(cases: &[Case], error: &CallError) -> Finished {
    let cause = joined(error.to_string().split('\n').map(printable), "\n  | ");
    let _ = writeln!(anstream::stderr(), "error: the target did not say hello: {cause}");
    let record = |case| Record {
        result: CaseResult::not_run(case, "the target did not say hello"),
        transcripts: None,
    };
    Finished { records: cases.iter().map(record).collect(), interrupted: false, stray_attempts: 0 }
}

fn rerun_command(arguments: &Arguments, id: &str) -> String {
    let cases = arguments.selection.cases.as_ref().map(|folder| folder.display().to_string());
    let seed = (arguments.seed != DEFAULT_SEED).then(|| arguments.seed.to_string());
    let options =
        [("--cases", cases), ("--seed", seed)].into_iter().chain(arguments.target.for_rerun());

    let program = std::env::args_os().next().unwrap_or_default();
    let mut words = vec![program.to_string_lossy().into_owned(), "run".into(), id.into()];
    words.extend(options.filter_map(|(name, value)| Some([name.into(), value?])).flatten());
    words.extend(arguments.strict.then(|| "--strict".into()));
    let quoter = shlex::Quoter::new().allow_nul(true);
    quoter.join(words.iter().map(String::as_str)).expect("only a NUL is refused")
}

/// A closed pipe must not cost the report or the exit code.
fn say(line: impl std::fmt::Display) {
    let _ = writeln!(anstream::stdout(), "{line}");
}
