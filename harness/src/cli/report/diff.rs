//! `ra-bench report diff`

use std::path::PathBuf;

use super::command::Stop;
use crate::audit::Changes;
use crate::cli::document::print;
use crate::cli::exit::Exit;
use crate::report::SavedReport;

#[derive(clap::Args)]
pub struct Arguments {
    /// The earlier report.json, or its folder
    before: PathBuf,

    /// The later one
    after: PathBuf,

    /// Print one JSON document
    #[arg(long)]
    json: bool,
}

pub fn diff(Arguments { before, after, json }: &Arguments) -> Result<Exit, Stop> {
    let (before, after) = (SavedReport::read(before)?, SavedReport::read(after)?);
    let changes = Changes::between(&before.report, &after.report);
    match json {
        true => print(format_args!("{:#}\n", serde_json::json!(changes)))?,
        false => print(format_args!("{changes}\n"))?,
    }
    Ok(if changes.regressions.is_empty() { Exit::Success } else { Exit::Failed })
}
