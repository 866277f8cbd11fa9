//! `ra-bench case lint`

use std::path::PathBuf;

use crate::cli::exit::{Exit, Unusable};
use crate::cli::output::say;
use crate::corpus::Survey;
use crate::lint::problems;
use crate::text::count;

pub const EXIT_CODES: &str = "\
Exit codes:
  0  No problem
  1  At least one problem
  2  Bad usage; a folder that cannot be read or that has no case file";

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder of cases, or one file [default: the bundled cases]
    #[arg(value_name = "PATH")]
    folder: Option<PathBuf>,
}

pub async fn lint(Arguments { folder }: &Arguments) -> Result<Exit, Unusable> {
    let survey = Survey::at(folder.as_deref())?;
    let problems = problems(&survey).await.map_err(Unusable::new)?;
    problems.iter().for_each(|problem| say(format_args!("{problem}\n")));
    let cases = count(survey.corpus.cases.len(), "case");
    if problems.is_empty() {
        say(format_args!("No problem in {cases}."));
        return Ok(Exit::Success);
    }
    say(format_args!("{}; {cases} could be read.", count(problems.len(), "problem")));
    Ok(Exit::Failed)
}
