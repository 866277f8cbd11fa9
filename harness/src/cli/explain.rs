//! `ra-bench explain`

use super::command::Exit;
use super::selection::CorpusArguments;
use crate::tools::explain;
use crate::util::console::Unusable;

#[derive(clap::Args)]
pub struct Arguments {
    /// A case id, a part that only one has, or a requirement id
    #[arg(value_name = "CASE|REQUIREMENT")]
    id: String,

    #[command(flatten)]
    cases: CorpusArguments,
}

pub async fn explain(Arguments { id, cases }: &Arguments) -> Result<Exit, Unusable> {
    explain::explain(&cases.corpus()?, id).await.map(|()| Exit::Success)
}
