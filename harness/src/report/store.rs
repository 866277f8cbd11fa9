//! The output folder.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::Dossier;
use crate::render::FORMS;
use crate::suites;

pub struct Store {
    folder: PathBuf,
}

impl Store {
    pub const REPORT: &str = "report.json";
    pub const TRANSCRIPTS: &str = "transcripts.jsonl";

    pub fn at(folder: &Path) -> Self {
        Self { folder: folder.into() }
    }

    /// Removes an earlier run's files, which must never pass for this run's, and nothing else.
    pub fn clear(&self) -> io::Result<()> {
        let theirs = suites::ALL.iter().filter_map(|suite| Some(suite.their_report()?.file_name));
        let forms = FORMS.iter().map(|form| form.file_name);
        let names = [Self::REPORT, Self::TRANSCRIPTS].into_iter().chain(forms).chain(theirs);
        // One that cannot be removed is no reason to leave the others.
        let errors = names.filter_map(|name| std::fs::remove_file(self.path(name)).err());
        let errors: Vec<_> =
            errors.filter(|error| error.kind() != io::ErrorKind::NotFound).collect();
        errors.into_iter().next().map_or(Ok(()), Err)
    }

    /// Finds out before a long run that its report could not be kept.
    pub fn prepare(&self) -> io::Result<()> {
        std::fs::create_dir_all(&self.folder)?;
        tempfile::tempfile_in(&self.folder).map(drop)
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// `report.json` comes last, so that where it is, everything is.
    pub fn save(&self, dossier: &mut Dossier) -> io::Result<()> {
        write_whole(&self.path(Self::TRANSCRIPTS), |out| dossier.seal(out))?;
        self.save_forms(dossier)?;
        self.save_json(Self::REPORT, &dossier.report)
    }

    pub fn save_forms(&self, dossier: &Dossier) -> io::Result<()> {
        FORMS.iter().try_for_each(|form| {
            write_whole(&self.path(form.file_name), |out| {
                out.write_all((form.render)(dossier).as_bytes())
            })
        })
    }

    pub fn save_json(&self, name: &str, contents: &impl Serialize) -> io::Result<()> {
        write_whole(&self.path(name), |out| {
            serde_json::to_writer_pretty(&mut *out, contents)?;
            out.write_all(b"\n")
        })
    }
}

/// A reader sees all of the file or none of it. One that is replaced keeps its permissions.
pub fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    // Made by `File::create_new` so that it gets a normal file's permissions.
    let file = tempfile::Builder::new()
        .make_in(path.parent().unwrap_or(path), |path| std::fs::File::create_new(path))?;
    if let Some(old) = path.metadata().ok().filter(std::fs::Metadata::is_file) {
        file.as_file().set_permissions(old.permissions())?;
    }
    let mut out = io::BufWriter::with_capacity(64 << 10, file);
    write(&mut out)?;
    out.into_inner()?.persist(path)?;
    Ok(())
}
