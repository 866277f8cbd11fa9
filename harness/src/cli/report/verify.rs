//! `ra-bench report verify`

use std::io::Write;
use std::path::PathBuf;

use super::command::Stop;
use crate::audit;
use crate::cli::exit::{Exit, Unusable};
use crate::cli::output::say;
use crate::cli::selection::suite_names;
use crate::corpus::Corpus;
use crate::render::Verdicts;
use crate::report::{Kind, SavedReport, Store, Verdict};
use crate::text::{count, joined, printable};

pub const EXIT_CODES: &str = "\
Exit codes:
  0  the report is consistent, and has the verdict that --require asks for
  1  it is inconsistent, or lacks that verdict, as a self-test does
  2  it cannot be read
  3  it takes another release, or --cases, to verify it";

#[derive(clap::Args)]
pub struct Arguments {
    /// A report.json, or its folder
    #[arg(value_name = "FILE")]
    report: PathBuf,

    /// Also exit 1 unless every suite in the report has this verdict
    #[arg(long, value_name = "VERDICT", value_parser = ["conformant"])]
    require: Option<String>,

    /// Require the verdict of this suite, which must be in the report, and not of others (repeatable)
    #[arg(long = "suite", value_name = "SUITE", value_parser = suite_names(), requires = "require")]
    suites: Vec<String>,

    #[command(flatten)]
    cases: Cases,
}

#[derive(clap::Args)]
pub struct Cases {
    /// The folder of cases that was run, if they were not the bundled ones
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
}

impl Cases {
    pub fn corpus(&self) -> Result<Corpus, Unusable> {
        Ok(Corpus::at(self.cases.as_deref())?)
    }
}

pub async fn verify(arguments: &Arguments) -> Result<Exit, Stop> {
    let saved = SavedReport::read(&arguments.report)?;
    let dossier = audit::verify(&saved, &arguments.cases.corpus()?).await?;
    let forms = audit::check_forms(&saved, &dossier)?;
    let report = &dossier.report;
    say(format_args!(
        "consistent: {} of {}, started {:.0}, judged again; {} agree",
        count(report.results.len(), "result"),
        printable(&report.target.name()),
        report.run.started_at,
        joined([Store::REPORT, Store::TRANSCRIPTS].into_iter().chain(forms), ", "),
    ));
    let _ = write!(anstream::stdout(), "{}", Verdicts(report));

    let required: Vec<&String> = match &arguments.suites[..] {
        [] => report.verdicts.keys().collect(),
        named => named.iter().collect(),
    };
    let falls_short = |suite: &&String| report.verdicts.get(*suite) != Some(&Verdict::Conformant);
    let short = match &required[..] {
        [] => "any suite".into(),
        _ => joined(required.into_iter().filter(falls_short), ", "),
    };
    if arguments.require.is_some() && report.kind == Kind::SelfTest {
        say(
            "\nrequired, and not shown: a self-test is of the built-in reference, and of no other system",
        );
        return Ok(Exit::Failed);
    }
    if arguments.require.is_none() || short.is_empty() {
        return Ok(Exit::Success);
    }
    say(format_args!("\nrequired, and not shown to be conformant: {short}"));
    Ok(Exit::Failed)
}
