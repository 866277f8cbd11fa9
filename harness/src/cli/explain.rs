//! `ra-bench explain`

use std::path::PathBuf;

use super::command::Exit;
use crate::corpus::Corpus;
use crate::suites;
use crate::tools::explain;
use crate::util::console::Unusable;

#[derive(clap::Args)]
pub struct Arguments {
    /// A case id, a part that only one has, or a requirement id
    #[arg(value_name = "CASE|REQUIREMENT")]
    id: String,

    /// Look in this folder instead of the bundled cases
    #[arg(long, value_name = "PATH")]
    cases: Option<PathBuf>,
}

pub async fn explain(Arguments { id, cases }: &Arguments) -> Result<Exit, Unusable> {
    let corpus = Corpus::at(suites::ALL, cases.as_deref())?;
    explain::explain(&corpus, id).await.map(|()| Exit::Success)
}
