//! `ra-bench case`

use std::num::NonZeroUsize;
use std::path::PathBuf;

use serde_json::json;

use super::command::{Exit, block_on};
use super::selection::{SelectionArguments, suite_names};
use crate::corpus::{Corpus, LoadedCorpus};
use crate::suites;
use crate::tools::authoring::strength::{FaultProgress, Plan, StrengthText};
use crate::tools::authoring::{export, mistakes, write_new_case};
use crate::util::console::{Unusable, print, say};
use crate::util::text::count;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Write a case file to start from, with the schema for your editor
    New(NewArguments),
    /// Report every problem in a folder of cases
    #[command(after_help = LINT_EXIT_CODES)]
    Lint(LintArguments),
    /// Print the JSON Schema for case files
    Schema,
    /// Run the cases against every named fault, and show which catch which
    #[command(after_help = STRENGTH_EXIT_CODES)]
    Strength(StrengthArguments),
    /// Write cases in the layout that their spec's authors use (CWA has one)
    Export(ExportArguments),
}

pub fn case(command: &Command) -> Result<Exit, Unusable> {
    match command {
        Command::New(arguments) => new_case(arguments),
        Command::Lint(arguments) => block_on(lint(arguments)),
        Command::Schema => print(ra_bench_schemas::files::CASE).map(|()| Exit::Success),
        Command::Strength(arguments) => block_on(strength(arguments)),
        Command::Export(arguments) => export_cases(arguments),
    }
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("subject").required(true).multiple(true))]
pub struct NewArguments {
    /// The file to write, such as my-cases/group/name.yaml. None is ever overwritten
    file: PathBuf,

    /// The suite that the case is for
    #[arg(long, value_name = "SUITE", value_parser = suite_names(), group = "subject")]
    suite: Option<String>,

    /// A requirement to cite, which decides the suite (repeatable)
    #[arg(long = "requirement", value_name = "ID", group = "subject")]
    requirements: Vec<String>,

    /// The folder of cases that FILE is in [default: the nearest with a requirements.yaml or a
    /// schema, or else the outermost in FILE that holds nothing else]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
}

fn new_case(
    NewArguments { file, suite, requirements, cases }: &NewArguments,
) -> Result<Exit, Unusable> {
    write_new_case(file, cases.as_deref(), suite.as_deref(), requirements).map(|()| Exit::Success)
}

const LINT_EXIT_CODES: &str = "\
Exit codes:
  0  No problem
  1  At least one problem
  2  Bad usage; a folder that cannot be read or that has no case file";

#[derive(clap::Args)]
pub struct LintArguments {
    /// A folder of cases, or one file [default: the bundled cases]
    #[arg(value_name = "PATH")]
    folder: Option<PathBuf>,
}

async fn lint(LintArguments { folder }: &LintArguments) -> Result<Exit, Unusable> {
    let loaded = LoadedCorpus::at(suites::ALL, folder.as_deref())?;
    let mistakes = mistakes(&loaded).await.map_err(Unusable::new)?;
    mistakes.iter().for_each(|mistake| say(format_args!("{mistake}\n")));
    let cases = count(loaded.corpus.cases.len(), "case");
    if mistakes.is_empty() {
        say(format_args!("No problem in {cases}."));
        return Ok(Exit::Success);
    }
    say(format_args!("{}; {cases} could be read.", count(mistakes.len(), "problem")));
    Ok(Exit::Failed)
}

const STRENGTH_EXIT_CODES: &str = "\
Exit codes:
  0  In each suite with a selected case, every fault is caught and every requirement guarded
  1  A fault survives, or no case that cites some testable `must` requirement catches a fault
  2  Bad usage or case file; a filter that matches nothing";

/// A fault's run ends with seconds of settling and time-outs, which others can use.
const JOBS_PER_CORE: NonZeroUsize = NonZeroUsize::new(4).unwrap();
/// Each job holds a batch of transcripts, and its own connections.
const MAX_DEFAULT_JOBS: NonZeroUsize = NonZeroUsize::new(16).unwrap();

#[derive(clap::Args)]
pub struct StrengthArguments {
    /// Print the full matrix as JSON
    #[arg(long)]
    json: bool,

    /// How many faults run side by side [default: 4 for each core, up to 16]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    selection: SelectionArguments,
}

async fn strength(
    StrengthArguments { json, jobs, selection }: &StrengthArguments,
) -> Result<Exit, Unusable> {
    let corpus = selection.corpus()?;
    let bundled = corpus.folder.as_ref().map(|_| Corpus::bundled(suites::ALL)).transpose()?;
    let plan =
        Plan::new(&corpus, bundled.as_ref(), selection.selection()).map_err(Unusable::new)?;
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let jobs = jobs.unwrap_or(cores.saturating_mul(JOBS_PER_CORE).min(MAX_DEFAULT_JOBS));

    let progress = FaultProgress::new(plan.fault_count());
    let matrix = plan.measure(jobs, |result| progress.show(result)).await.map_err(Unusable::new)?;
    drop(progress);
    if *json {
        print(format_args!("{:#}\n", json!(matrix)))?;
    } else {
        say(StrengthText(&matrix));
    }
    Ok(if matrix.has_a_gap() { Exit::Failed } else { Exit::Success })
}

#[derive(clap::Args)]
pub struct ExportArguments {
    /// A folder that is empty or does not exist
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    #[command(flatten)]
    selection: SelectionArguments,
}

fn export_cases(ExportArguments { out, selection }: &ExportArguments) -> Result<Exit, Unusable> {
    export(&selection.corpus()?, &selection.selection(), out).map(|()| Exit::Success)
}
