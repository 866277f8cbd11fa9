//! Writing cases in the layout of their spec's authors.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use crate::corpus::{Corpus, Selection};
use crate::model::{AuthorsFormat, ExportedFile, Level};
use crate::util::console::{Unusable, say, unwritable};
use crate::util::text::{count, printable_path};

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

pub fn export(corpus: &Corpus, selection: &Selection, out: &Path) -> Result<(), Unusable> {
    let cases = selection.apply(&corpus.cases).map_err(Unusable::new)?;
    let (mut files, mut exported) = (BTreeMap::new(), 0);
    // The layout has no levels: whatever is in it counts.
    for case in cases.iter().filter(|case| case.draft.is_none() && case.level == Level::Must) {
        let own = Vec::from_iter(
            AuthorsFormat::all(corpus.suites).flat_map(|format| (format.export)(case)),
        );
        exported += usize::from(!own.is_empty());
        for ExportedFile { path, bytes } in own {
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
    Ok(())
}
