//! `ra-bench report render`

use std::collections::HashMap;
use std::path::PathBuf;

use super::command::Stop;
use crate::cli::exit::Exit;
use crate::cli::output::{say, unwritable};
use crate::render::FORMS;
use crate::report::{Dossier, SavedReport, Store};
use crate::text::{joined, printable_path};

#[derive(clap::Args)]
pub struct Arguments {
    /// A report.json, or its folder
    #[arg(value_name = "FILE")]
    report: PathBuf,

    /// Where the files go [default: beside the report]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub fn render(arguments: &Arguments) -> Result<Exit, Stop> {
    let saved = SavedReport::read(&arguments.report)?;
    let dossier = if saved.beside(Store::TRANSCRIPTS).exists() {
        saved.dossier()?
    } else {
        say(format_args!(
            "{} is not beside the report, so no messages are shown",
            Store::TRANSCRIPTS
        ));
        Dossier { report: saved.report.clone(), transcripts: HashMap::new() }
    };
    let store = Store::at(&arguments.out.clone().unwrap_or_else(|| saved.beside(".")));
    let written = store.prepare().and_then(|()| store.save_forms(&dossier));
    written.map_err(|error| unwritable(store.folder(), error))?;
    let names = joined(FORMS.iter().map(|form| form.file_name), ", ");
    let folder = printable_path(store.folder().components().as_path());
    say(format_args!("Wrote {names} to {folder}"));
    Ok(Exit::Success)
}
