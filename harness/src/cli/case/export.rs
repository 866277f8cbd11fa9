//! `ra-bench case export`

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::cli::exit::{Exit, Unusable};
use crate::cli::output::{say, unwritable};
use crate::cli::selection::SelectionArguments;
use crate::corpus::Level;
use crate::text::{count, printable_path};

#[derive(clap::Args)]
pub struct Arguments {
    /// A folder that is empty or does not exist
    #[arg(long, value_name = "DIR")]
    out: PathBuf,

    #[command(flatten)]
    selection: SelectionArguments,
}

pub fn export(Arguments { out, selection }: &Arguments) -> Result<Exit, Unusable> {
    let cases = selection.selection().apply(&selection.corpus()?.cases).map_err(Unusable::new)?;
    let (mut files, mut exported) = (BTreeMap::new(), 0);
    // The layout has no levels: whatever is in it counts.
    for case in cases.iter().filter(|case| case.draft.is_none() && case.level == Level::Must) {
        let own = case.scenario.export(case);
        exported += usize::from(!own.is_empty());
        for (path, bytes) in own {
            if files.insert(path.clone(), bytes).is_some() {
                let cause = format!("{} and another case would both be {path}", case.id);
                return Err(Unusable::new(cause));
            }
        }
    }
    if files.is_empty() {
        return Err(Unusable::new(
            "none of these cases has a layout to be exported in; try --suite cwa",
        ));
    }
    write_new(out, &files).map_err(|error| unwritable(out, error))?;
    say(format_args!("Wrote {} to {}", count(exported, "case"), printable_path(out)));
    Ok(Exit::Success)
}

/// Cases left from another export would pass for part of this one.
fn write_new(folder: &Path, files: &BTreeMap<String, Vec<u8>>) -> io::Result<()> {
    std::fs::create_dir_all(folder)?;
    if folder.read_dir()?.next().is_some() {
        return Err(io::Error::other("the folder is not empty"));
    }
    files.iter().try_for_each(|(path, bytes)| {
        let path = folder.join(path);
        std::fs::create_dir_all(path.parent().unwrap_or(folder))?;
        std::fs::write(path, bytes)
    })
}
