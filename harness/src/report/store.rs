//! The output folder.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use ra_bench_schemas::digest::sha256_hex;
use serde::Serialize;

use super::Report;
use crate::suites;
use crate::transcript::Transcripts;

const TRANSCRIPTS: &str = "transcripts.jsonl";

pub struct Store {
    folder: PathBuf,
}

#[derive(Serialize)]
struct TranscriptLine<'a> {
    id: &'a str,
    #[serde(flatten)]
    transcripts: &'a Transcripts,
}

impl Store {
    pub const REPORT: &str = "report.json";

    /// Removes an earlier run's files, which must never pass for this run's, and nothing else.
    pub fn clear(folder: &Path) -> io::Result<Self> {
        let theirs = suites::ALL.iter().filter_map(|suite| Some(suite.their_report()?.file_name));
        for name in [Self::REPORT, TRANSCRIPTS].into_iter().chain(theirs) {
            match std::fs::remove_file(folder.join(name)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
                _ => {}
            }
        }
        Ok(Self { folder: folder.into() })
    }

    /// Finds out before a long run that its report could not be kept.
    pub fn prepare(&self) -> io::Result<()> {
        std::fs::create_dir_all(&self.folder)?;
        tempfile::tempfile_in(&self.folder).map(drop)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    /// `transcripts` has an entry for each of the report's results.
    pub fn save(&self, report: &mut Report, transcripts: &[Option<Transcripts>]) -> io::Result<()> {
        let mut lines = Vec::new();
        for (result, transcripts) in report.results.iter().zip(transcripts) {
            if let Some(transcripts) = transcripts {
                serde_json::to_writer(&mut lines, &TranscriptLine { id: &result.id, transcripts })?;
                lines.push(b'\n');
            }
        }
        report.transcripts_sha256 = sha256_hex(&lines);
        self.write_whole(TRANSCRIPTS, &lines)?;
        self.save_json(Self::REPORT, report)
    }

    pub fn save_json(&self, name: &str, contents: &impl Serialize) -> io::Result<()> {
        let mut json = serde_json::to_vec_pretty(contents)?;
        json.push(b'\n');
        self.write_whole(name, &json)
    }

    /// A reader sees all of the file or none of it.
    fn write_whole(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        // Made by `File::create_new` so that it gets a normal file's permissions.
        let mut file = tempfile::Builder::new()
            .make_in(&self.folder, |path| std::fs::File::create_new(path))?;
        file.write_all(bytes)?;
        file.persist(self.folder.join(name))?;
        Ok(())
    }
}
