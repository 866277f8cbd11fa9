//! The result for each document, written for people or as JSON.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use serde::Serialize;

use crate::model::SavedDocument;
use crate::model::checker::{DocumentFindings, Outcome, Place};
use crate::util::positions::{Position, offsets};
use crate::util::text::{count, printable, shortened};

/// Goes up when a member of the JSON output is removed or changes its meaning.
const FORMAT: u32 = 1;

/// Documents, by their worst outcome.
#[derive(Clone, Copy, Default, Serialize)]
pub struct Totals {
    pub sound: usize,
    pub with_findings: usize,
    pub not_checked: usize,
    pub unreadable: usize,
}

impl Totals {
    pub fn documents(&self) -> usize {
        self.sound + self.with_findings + self.not_checked + self.unreadable
    }
}

/// Writes each document's record, and counts them.
pub struct Output<'a> {
    out: &'a mut dyn Write,
    as_json: bool,
    pub(super) totals: Totals,
    /// Judging goes on after a failed write, so that the exit code covers every file.
    written: io::Result<()>,
}

impl<'a> Output<'a> {
    pub fn new(out: &'a mut dyn Write, as_json: bool) -> Self {
        let written =
            if as_json { write!(out, r#"{{"format":{FORMAT},"records":["#) } else { Ok(()) };
        Self { out, as_json, totals: Totals::default(), written }
    }

    pub(super) fn add(&mut self, record: &Record) {
        if self.written.is_ok() {
            self.written = if self.as_json { self.json(record) } else { self.text(record) };
        }
        *match record.outcome {
            Outcome::Sound => &mut self.totals.sound,
            Outcome::NotChecked => &mut self.totals.not_checked,
            Outcome::Finding => &mut self.totals.with_findings,
            Outcome::Unreadable => &mut self.totals.unreadable,
        } += 1;
    }

    pub fn finish(self) -> io::Result<Totals> {
        let Totals { sound, with_findings, not_checked, unreadable } = self.totals;
        let summary = if self.as_json {
            format!("\n],\"totals\":{}}}", serde_json::to_string(&self.totals)?)
        } else {
            format!(
                "{}: {sound} sound, {with_findings} with findings, {not_checked} not fully \
                 checked, {unreadable} unreadable",
                count(self.totals.documents(), "document")
            )
        };
        let ended = self.written.and_then(|()| writeln!(self.out, "{summary}"));
        match ended.and_then(|()| self.out.flush()) {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error),
            _ => Ok(self.totals),
        }
    }

    fn json(&mut self, record: &Record) -> io::Result<()> {
        let separator = if self.totals.documents() == 0 { "" } else { "," };
        write!(self.out, "{separator}\n{}", serde_json::to_string(record)?)
    }

    fn text(&mut self, record: &Record) -> io::Result<()> {
        let Record { file, kind, .. } = record;
        let mut lines = Vec::new();
        for item in &record.items {
            let position = item.position.map(|at| format!(":{}:{}", at.line, at.column));
            let requirement = item.requirement.map(|id| format!(" [{id}]"));
            let pointer = item.pointer.as_ref().filter(|pointer| !pointer.is_empty());
            let pointer = pointer.map(|pointer| format!(" at {}", shortened(pointer, 200)));
            let [position, requirement, pointer] =
                [position, requirement, pointer].map(Option::unwrap_or_default);
            let (label, message) = (label(item.outcome), &item.message);
            lines.push(format!("{file}{position}: {label}{requirement}{pointer}: {message}"));
        }
        let name = record.line.map_or_else(|| file.clone(), |line| format!("{file}:{line}"));
        if record.items_omitted > 0 {
            lines.push(format!("{name}: and {} more", record.items_omitted));
        }
        // A long log is not echoed line by line.
        if record.outcome == Outcome::Sound && (record.line.is_none() || !record.notes.is_empty()) {
            lines.push(format!("{name}: sound ({})", kind.unwrap_or_default()));
        }
        lines.extend(record.notes.iter().map(|(note, value)| format!("  {note}: {value}")));
        lines.iter().try_for_each(|line| writeln!(self.out, "{}", printable(line)))
    }
}

fn label(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Sound => "sound",
        Outcome::NotChecked => "not checked",
        Outcome::Finding => "finding",
        Outcome::Unreadable => "unreadable",
    }
}

const MAX_MESSAGE_CHARS: usize = 1000;

/// The result for one document.
#[derive(Serialize)]
pub struct Record {
    pub file: String,
    /// Set when the file holds several documents.
    pub line: Option<usize>,
    pub kind: Option<&'static str>,
    pub outcome: Outcome,
    #[serde(rename = "remarks")]
    pub items: Vec<FileFinding>,
    #[serde(rename = "remarks_omitted")]
    pub items_omitted: usize,
    pub notes: BTreeMap<&'static str, String>,
}

/// A finding, at its line and column.
#[derive(Serialize)]
pub struct FileFinding {
    pub outcome: Outcome,
    pub requirement: Option<&'static str>,
    #[serde(flatten)]
    pub position: Option<Position>,
    pub pointer: Option<String>,
    pub message: String,
}

impl Record {
    pub fn of(
        document: &SavedDocument,
        kind: Option<&'static str>,
        findings: DocumentFindings,
    ) -> Self {
        let pointer = |place: &Place| match place {
            Place::Pointer(pointer) if document.json.is_ok() => Some(pointer.clone()),
            _ => None,
        };
        let pointers: Vec<_> =
            findings.items.iter().filter_map(|one| pointer(&one.place)).collect();
        let mut found = offsets(&document.text, &pointers).into_iter();
        let starts = findings.items.iter().map(|draft| match draft.place {
            Place::Offset(offset) => offset,
            Place::Pointer(_) => found.next().unwrap_or(0),
        });
        let positions = document.positions(&starts.collect::<Vec<_>>());
        let items = findings.items.iter().zip(positions).map(|(draft, position)| FileFinding {
            outcome: draft.outcome,
            requirement: draft.requirement,
            position: Some(position),
            pointer: pointer(&draft.place).map(|pointer| document.base.clone() + &pointer),
            message: shortened(&draft.message, MAX_MESSAGE_CHARS),
        });
        Self {
            file: document.path.display().to_string(),
            line: document.start.map(|start| start.line),
            kind,
            outcome: findings.items.iter().map(|one| one.outcome).max().unwrap_or(Outcome::Sound),
            items: items.collect(),
            items_omitted: findings.omitted(),
            notes: findings.notes.into_iter().collect(),
        }
    }

    pub fn unreadable(path: &Path, cause: impl Display) -> Self {
        let (outcome, message) = (Outcome::Unreadable, cause.to_string());
        let item =
            FileFinding { outcome, requirement: None, position: None, pointer: None, message };
        Self {
            file: path.display().to_string(),
            line: None,
            kind: None,
            outcome,
            items: vec![item],
            items_omitted: 0,
            notes: BTreeMap::new(),
        }
    }
}
