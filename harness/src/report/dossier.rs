//! A report with its transcripts, and reading them back.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use jsonschema::Validator;
use ra_bench_schemas::digest::sha256_hex;
use ra_bench_schemas::{files, json};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::model::FORMAT;
use super::{Report, Store};
use crate::corpus::{LoadError, read_bytes, read_text};
use crate::transcript::Transcripts;

const MAX_REPORT_BYTES: u64 = 256 << 20;
const MAX_TRANSCRIPTS_BYTES: u64 = 2 << 30;

static SCHEMA: LazyLock<Validator> = LazyLock::new(|| {
    let schema = serde_json::from_str(files::REPORT).expect("the schema is JSON");
    jsonschema::options().should_validate_formats(true).build(&schema).expect("the schema is valid")
});

pub struct Dossier {
    pub report: Report,
    /// By case id. A case that was not started has none.
    pub transcripts: HashMap<String, Transcripts>,
}

#[derive(Serialize, Deserialize)]
struct Line<Id, Runs> {
    id: Id,
    #[serde(flatten)]
    transcripts: Runs,
}

impl Dossier {
    /// The bytes of `transcripts.jsonl`, to which this binds the report.
    pub(super) fn seal(&mut self) -> Vec<u8> {
        let mut lines = Vec::new();
        for id in self.report.results.iter().map(|result| &result.id) {
            if let Some(transcripts) = self.transcripts.get(id) {
                serde_json::to_writer(&mut lines, &Line { id, transcripts }).expect("it is JSON");
                lines.push(b'\n');
            }
        }
        self.report.transcripts_sha256 = sha256_hex(&lines);
        lines
    }
}

pub enum ReadError {
    /// The file cannot be read, or is no report at all.
    Unreadable(LoadError),
    /// Another release wrote it, and this one cannot do what was asked.
    Foreign(String),
    /// It is not as ra-bench wrote it.
    Inconsistent(Vec<String>),
}

impl ReadError {
    /// Says which of several reports it concerns.
    pub fn about(self, path: &Path) -> Self {
        let named = |problem| format!("{}: {problem}", path.display());
        match self {
            Self::Unreadable(_) => self,
            Self::Foreign(why) => Self::Foreign(named(why)),
            Self::Inconsistent(problems) => {
                Self::Inconsistent(problems.into_iter().map(named).collect())
            }
        }
    }
}

impl From<LoadError> for ReadError {
    fn from(error: LoadError) -> Self {
        Self::Unreadable(error)
    }
}

fn inconsistent(problem: String) -> ReadError {
    ReadError::Inconsistent(vec![problem])
}

/// A `report.json` that is valid against its schema.
pub struct SavedReport {
    pub path: PathBuf,
    pub report: Report,
    /// With anything that [`Report`] has no place for.
    pub json: Value,
}

impl SavedReport {
    /// `path` may also be the folder that holds it.
    pub fn read(path: &Path) -> Result<Self, ReadError> {
        let path = if path.is_dir() { path.join(Store::REPORT) } else { path.into() };
        let (name, text) = (path.display(), read_text(&path, MAX_REPORT_BYTES)?);
        let json = json::parse(text.as_bytes())
            .map_err(|error| LoadError::in_json(&name, &text, &error))?;
        if ["harness", "verdicts"].iter().all(|key| json.get(key).is_none()) {
            return Err(LoadError::in_file(&name, "this is not an ra-bench report.json").into());
        }
        if let Some(format) = json["format"].as_u64().filter(|format| *format > FORMAT.into()) {
            let release = json["harness"]["version"].as_str().unwrap_or("a later release");
            return Err(ReadError::Foreign(format!(
                "{name} has format {format}, which this release does not know; use ra-bench {release}"
            )));
        }
        let invalid = |at: String, why: String| format!("{name} is not valid at {at:?}: {why}");
        SCHEMA.validate(&json).map_err(|error| {
            inconsistent(invalid(error.instance_path().to_string(), error.masked().to_string()))
        })?;
        let report: Report = serde_path_to_error::deserialize(&json).map_err(|error| {
            inconsistent(invalid(error.path().to_string(), error.inner().to_string()))
        })?;
        if !report.verdicts.keys().eq(report.suites.keys()) {
            return Err(inconsistent(invalid(
                "/verdicts".into(),
                "each suite has one verdict".into(),
            )));
        }
        Ok(Self { path, report, json })
    }

    pub fn beside(&self, name: &str) -> PathBuf {
        self.path.with_file_name(name)
    }

    /// Reads the transcripts beside it, if they are the ones that it is bound to.
    pub fn dossier(&self) -> Result<Dossier, ReadError> {
        let path = self.beside(Store::TRANSCRIPTS);
        let name = path.display();
        if !path.exists() {
            return Err(inconsistent(format!("{name} is missing; it belongs beside the report")));
        }
        let bytes = read_bytes(&path, MAX_TRANSCRIPTS_BYTES)?;
        if sha256_hex(&bytes) != self.report.transcripts_sha256 {
            let unconverted = encoding_rs::UTF_8.decode(&bytes).0.replace("\r\n", "\n");
            let how = match sha256_hex(unconverted) == self.report.transcripts_sha256 {
                true => {
                    ": its line ends or its encoding were converted, as git or an editor may do"
                }
                false => "",
            };
            return Err(inconsistent(format!("{name} does not have the report's digest{how}")));
        }
        let mut transcripts = HashMap::new();
        for (line, number) in bytes.split_inclusive(|byte| *byte == b'\n').zip(1..) {
            let Line::<String, Transcripts> { id, transcripts: own } = json::parse(line)
                .and_then(serde_json::from_value)
                .map_err(|error| inconsistent(format!("{name}:{number}: {error}")))?;
            if transcripts.insert(id.clone(), own).is_some() {
                return Err(inconsistent(format!("{name}:{number}: a second transcript of {id}")));
            }
        }
        Ok(Dossier { report: self.report.clone(), transcripts })
    }
}
