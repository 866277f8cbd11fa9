use std::io::Write;

use super::{diff, merge, render, verify};
use crate::cli::command::block_on;
use crate::cli::exit::{Exit, Unusable};
use crate::report::ReadError;
use crate::text::{joined, printable};

const MAX_PROBLEMS_SHOWN: usize = 20;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Check that a report follows from its transcripts, and print its verdicts
    #[command(after_help = verify::EXIT_CODES)]
    Verify(verify::Arguments),
    /// List regressions, fixes and corpus changes; exit 1 on a regression
    Diff(diff::Arguments),
    /// Join the shards of a run, and gate on the whole as `run` does
    Merge(merge::Arguments),
    /// Write report.html, junit.xml, summary.md and badge.svg again
    Render(render::Arguments),
}

pub enum Stop {
    Usage(Unusable),
    Report(ReadError),
}

impl From<Unusable> for Stop {
    fn from(error: Unusable) -> Self {
        Self::Usage(error)
    }
}

impl From<ReadError> for Stop {
    fn from(error: ReadError) -> Self {
        Self::Report(error)
    }
}

pub fn report(command: &Command) -> Result<Exit, Unusable> {
    block_on(async {
        let ended = match command {
            Command::Verify(arguments) => verify::verify(arguments).await,
            Command::Diff(arguments) => diff::diff(arguments),
            Command::Merge(arguments) => merge::merge(arguments).await,
            Command::Render(arguments) => render::render(arguments),
        };
        ended.or_else(Stop::into_exit)
    })
}

impl Stop {
    fn into_exit(self) -> Result<Exit, Unusable> {
        let (exit, heading, lines) = match self {
            Self::Usage(error) => return Err(error),
            Self::Report(ReadError::Unreadable(error)) => return Err(error.into()),
            Self::Report(ReadError::Foreign(why)) => (Exit::Undecided, "not verified", vec![why]),
            Self::Report(ReadError::Inconsistent(how)) => (Exit::Failed, "inconsistent", how),
        };
        let shown = lines.iter().take(MAX_PROBLEMS_SHOWN).map(|line| printable(line));
        let more = lines.len().saturating_sub(MAX_PROBLEMS_SHOWN);
        let items = joined(shown.chain((more > 0).then(|| format!("and {more} more"))), "\n  - ");
        let _ = writeln!(anstream::stderr(), "{heading}:\n  - {items}");
        Ok(exit)
    }
}
