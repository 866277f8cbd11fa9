//! `ra-bench case strength`

use std::num::NonZeroUsize;

use serde_json::json;

use crate::cli::document::print;
use crate::cli::exit::{Exit, Unusable};
use crate::cli::output::say;
use crate::cli::selection::SelectionArguments;
use crate::render::{FaultProgress, StrengthText};
use crate::strength::Plan;

pub const EXIT_CODES: &str = "\
Exit codes:
  0  In each suite with a selected case, every fault is caught and every requirement guarded
  1  A fault survives, or no case that cites some testable `must` requirement catches a fault
  2  Bad usage or case file; a filter that matches nothing";

/// A fault's run ends with seconds of settling and time-outs, which others can use.
const JOBS_PER_CORE: NonZeroUsize = NonZeroUsize::new(4).unwrap();
/// Each job holds a batch of transcripts, and its own connections.
const MAX_DEFAULT_JOBS: NonZeroUsize = NonZeroUsize::new(16).unwrap();

#[derive(clap::Args)]
pub struct Arguments {
    /// Print the full matrix as JSON
    #[arg(long)]
    json: bool,

    /// How many faults run side by side [default: 4 for each core, up to 16]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,

    #[command(flatten)]
    selection: SelectionArguments,
}

pub async fn strength(Arguments { json, jobs, selection }: &Arguments) -> Result<Exit, Unusable> {
    let corpus = selection.corpus()?;
    let plan = Plan::new(&corpus, selection.selection()).map_err(Unusable::new)?;
    let cores = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let jobs = jobs.unwrap_or(cores.saturating_mul(JOBS_PER_CORE).min(MAX_DEFAULT_JOBS));

    let progress = FaultProgress::new(plan.fault_count());
    let matrix = plan.measure(jobs, |trial| progress.show(trial)).await.map_err(Unusable::new)?;
    drop(progress);
    if *json {
        print(format_args!("{:#}\n", json!(matrix)))?;
    } else {
        say(StrengthText(&matrix));
    }
    Ok(if matrix.has_a_gap() { Exit::Failed } else { Exit::Success })
}
