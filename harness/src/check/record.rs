//! The result for one document, as both forms of output show it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::path::Path;

use serde::Serialize;

use super::locate::{Position, offsets};
use super::{Document, Page, Place};
use crate::text::shortened;

const MAX_MESSAGE_CHARS: usize = 1000;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Sound,
    NotChecked,
    Finding,
    Unreadable,
}

#[derive(Serialize)]
pub struct Record {
    pub file: String,
    /// Set when the file holds several documents.
    pub line: Option<usize>,
    pub kind: Option<&'static str>,
    pub outcome: Outcome,
    pub remarks: Vec<Remark>,
    pub remarks_omitted: usize,
    pub notes: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
pub struct Remark {
    pub outcome: Outcome,
    pub requirement: Option<&'static str>,
    #[serde(flatten)]
    pub position: Option<Position>,
    pub pointer: Option<String>,
    pub message: String,
}

impl Record {
    pub fn of(document: &Document, kind: Option<&'static str>, page: Page) -> Self {
        let pointer = |place: &Place| match place {
            Place::Pointer(pointer) if document.json.is_ok() => Some(pointer.clone()),
            _ => None,
        };
        let pointers: Vec<_> = page.remarks.iter().filter_map(|one| pointer(&one.place)).collect();
        let mut found = offsets(&document.text, &pointers).into_iter();
        let starts = page.remarks.iter().map(|draft| match draft.place {
            Place::Offset(offset) => offset,
            Place::Pointer(_) => found.next().unwrap_or(0),
        });
        let positions = document.positions(&starts.collect::<Vec<_>>());
        let remarks = page.remarks.iter().zip(positions).map(|(draft, position)| Remark {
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
            outcome: page.remarks.iter().map(|one| one.outcome).max().unwrap_or(Outcome::Sound),
            remarks: remarks.collect(),
            remarks_omitted: page.omitted(),
            notes: page.notes.into_iter().collect(),
        }
    }

    pub fn unreadable(path: &Path, cause: impl Display) -> Self {
        let (outcome, message) = (Outcome::Unreadable, cause.to_string());
        let remark = Remark { outcome, requirement: None, position: None, pointer: None, message };
        Self {
            file: path.display().to_string(),
            line: None,
            kind: None,
            outcome,
            remarks: vec![remark],
            remarks_omitted: 0,
            notes: BTreeMap::new(),
        }
    }
}
