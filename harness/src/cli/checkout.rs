//! The report that a spec's authors define, for a run of their own cases.

use serde_json::Value;

use crate::corpus::Corpus;
use crate::model::AuthorsFormat;
use crate::report::Report;
use crate::suites;
use crate::util::git::{Checkout, Stated, is_commit, is_repository};

#[derive(clap::Args)]
#[command(
    next_help_heading = "Where --cases came from, for CWA's conformance-report.json (default: ask git)"
)]
pub struct CheckoutArguments {
    /// The repository on GitHub
    #[arg(long, value_name = "OWNER/NAME")]
    #[arg(value_parser = |text: &str| valid(text, is_repository, "OWNER/NAME"))]
    contract_repository: Option<String>,

    /// The commit
    #[arg(long, value_name = "SHA")]
    #[arg(value_parser = |text: &str| valid(text, is_commit, "40 lower-case hexadecimal digits"))]
    contract_commit: Option<String>,

    /// The cases differ from that commit
    #[arg(long)]
    contract_dirty: bool,
}

fn valid(text: &str, is_valid: fn(&str) -> bool, expected: &str) -> Result<String, String> {
    if is_valid(text) { Ok(text.into()) } else { Err(format!("expected {expected}")) }
}

impl CheckoutArguments {
    /// The file's name and its contents, or why it cannot be written. None if no such file applies.
    /// The report is told the checkout, so that the file follows from it.
    pub fn their_report(
        &self,
        corpus: &Corpus,
        report: &mut Report,
    ) -> Option<(&'static str, Result<Value, String>)> {
        let format =
            AuthorsFormat::all(suites::ALL).find(|format| (format.has_a_report)(&corpus.cases))?;
        let stated = Stated {
            repository: self.contract_repository.clone(),
            commit: self.contract_commit.clone(),
            dirty: self.contract_dirty,
        };
        let is_whole = report.results.len() == corpus.cases.len() && !report.run.interrupted;
        let checkout = Checkout::of(corpus.folder.as_ref()?.as_ref(), stated);
        let written = match (&report.target.hello, checkout) {
            _ if !is_whole => Err("it takes a run of all the cases".into()),
            (None, _) => Err("the target did not say hello".into()),
            (Some(hello), Some(checkout)) => (format.report)(hello, &report.results, &checkout)
                .inspect(|_| report.corpus.checkout = Some(checkout)),
            (_, None) => Err("git does not tell where the cases came from; give --contract-repository and --contract-commit".into()),
        };
        Some((format.report_name, written))
    }
}
