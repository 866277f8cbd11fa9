//! Reading a saved report, and the files beside it.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use jsonschema::Validator;
use ra_bench_schemas::{files, json};
use serde::Deserialize;
use serde_json::{Map, Value};
use sha2::{Digest, Sha256};

use super::migration;
use super::model::{FORMAT, Report};
use super::store::{CONTEXT, FullReport, Store};
use crate::model::Transcripts;
use crate::run::TranscriptLine;
use crate::util::diagnostics::LoadError;
use crate::util::files::read_text;

const MAX_REPORT_BYTES: u64 = 256 << 20;
const MAX_LINE_BYTES: u64 = 512 << 20;

static SCHEMA: LazyLock<Validator> = LazyLock::new(|| {
    let schema = serde_json::from_str(files::REPORT).expect("the schema is JSON");
    jsonschema::options().should_validate_formats(true).build(&schema).expect("the schema is valid")
});

/// Why a saved report cannot be used.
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

/// For a path that the user did not name: opening a pipe that nobody writes to would never return.
fn regular(path: PathBuf) -> Result<PathBuf, LoadError> {
    if path.exists() && !path.is_file() {
        return Err(LoadError::in_file(path.display(), "not a regular file"));
    }
    Ok(path)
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
        let path = if path.is_dir() { regular(path.join(Store::REPORT))? } else { path.into() };
        let (name, text) = (path.display(), read_text(&path, MAX_REPORT_BYTES)?);
        let mut json = json::parse(text.as_bytes())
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
        let is_migrated = migration::reshape(&mut json);
        let invalid = |at: String, why: String| format!("{name} is not valid at {at:?}: {why}");
        SCHEMA.validate(&json).map_err(|error| {
            inconsistent(invalid(error.instance_path().to_string(), error.masked().to_string()))
        })?;
        let mut report: Report = serde_path_to_error::deserialize(&json).map_err(|error| {
            inconsistent(invalid(error.path().to_string(), error.inner().to_string()))
        })?;
        if !report.verdicts.keys().eq(report.suites.keys()) {
            return Err(inconsistent(invalid(
                "/verdicts".into(),
                "each suite has one verdict".into(),
            )));
        }
        if is_migrated {
            migration::complete(&mut report);
        }
        Ok(Self { path, report, json })
    }

    pub fn beside(&self, name: &str) -> PathBuf {
        self.path.with_file_name(name)
    }

    pub fn read_beside(&self, name: &str, limit: u64) -> Result<String, LoadError> {
        read_text(&regular(self.beside(name))?, limit)
    }

    /// Reads the transcripts beside it, if they are the ones that it is bound to.
    pub fn full_report(&self) -> Result<FullReport, ReadError> {
        self.full_and_binding().map(|(full_report, _)| full_report)
    }

    /// Also says whether they were all recorded under the report's `hello` and the facts of its run.
    pub fn full_and_binding(&self) -> Result<(FullReport, bool), ReadError> {
        let (context, mut is_its_own) = (self.report.context_digest(), true);
        let path = regular(self.beside(Store::TRANSCRIPTS))?;
        let name = path.display();
        if !path.exists() {
            return Err(inconsistent(format!("{name} is missing; it belongs beside the report")));
        }
        let unreadable = |error| LoadError::in_file(&name, error);
        let mut file = BufReader::new(File::open(&path).map_err(unreadable)?);
        let (mut digest, mut unconverted) = (Sha256::new(), Sha256::new());
        let (spool, mut transcripts, mut first_problem) = (Arc::default(), HashMap::new(), None);
        for number in 1.. {
            let mut bytes = Vec::new();
            match (&mut file)
                .take(MAX_LINE_BYTES + 1)
                .read_until(b'\n', &mut bytes)
                .map_err(unreadable)? as u64
            {
                0 => break,
                1..=MAX_LINE_BYTES => digest.update(&bytes),
                _ => {
                    let cause = format!(
                        "line {number} is longer than the limit of {} MiB",
                        MAX_LINE_BYTES >> 20
                    );
                    return Err(LoadError::in_file(&name, cause).into());
                }
            }
            unconverted.update(bytes.trim_ascii_end());
            unconverted.update(b"\n");
            let problem = match read_line(&bytes) {
                Ok((id, mut line)) => {
                    is_its_own &= line.shift_remove(CONTEXT).is_some_and(|own| own == *context);
                    let line = TranscriptLine::saved(
                        format!("{}\n", Value::Object(line)).as_bytes(),
                        &spool,
                    );
                    transcripts
                        .insert(id.clone(), line)
                        .map(|_| format!("a second transcript of {id}"))
                }
                Err(problem) => Some(problem),
            };
            first_problem =
                first_problem.or(problem.map(|problem| format!("{name}:{number}: {problem}")));
        }
        let is_bound =
            |digest: Sha256| hex::encode(digest.finalize()) == self.report.transcripts_sha256;
        if !is_bound(digest) {
            let how = match (is_bound(unconverted), &first_problem) {
                (true, _) => ": its line ends were converted, as git may do",
                (_, Some(_)) => ", and is not all JSON Lines in UTF-8 without a byte order mark",
                _ => "",
            };
            return Err(inconsistent(format!("{name} does not have the report's digest{how}")));
        }
        first_problem.map_or(Ok(()), |problem| Err(inconsistent(problem)))?;
        Ok((FullReport { report: self.report.clone(), transcripts }, is_its_own))
    }
}

/// Fails unless the line is a whole, well-formed transcript.
fn read_line(line: &[u8]) -> Result<(String, Map<String, Value>), String> {
    let json = json::parse(line).map_err(|error| error.to_string())?;
    Transcripts::deserialize(&json).map_err(|error| error.to_string())?;
    let id = json["id"].as_str().filter(|_| line.ends_with(b"\n"));
    match (id.map(String::from), json) {
        (Some(id), Value::Object(members)) => Ok((id, members)),
        _ => Err("expected an `id`, and the end of the line".into()),
    }
}
