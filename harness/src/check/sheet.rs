//! Where a checker writes what it finds.

use std::fmt::Display;

use super::Entry;
use super::record::Outcome;

/// Past this many remarks of one outcome, a document's others are only counted.
const MAX_REMARKS: usize = 1000;

/// A page for each entry of a set.
pub struct Sheet(pub(super) Vec<Page>);

impl Sheet {
    /// The page of an entry from [`Set::of`](super::Set::of). Inherited context has none.
    pub fn on(&mut self, entry: &Entry) -> &mut Page {
        &mut self.0[entry.page]
    }
}

#[derive(Default)]
pub struct Page {
    pub(super) remarks: Vec<Draft>,
    pub(super) notes: Vec<(&'static str, String)>,
    counts: [usize; 4],
}

pub(super) struct Draft {
    pub outcome: Outcome,
    pub requirement: Option<&'static str>,
    pub place: Place,
    pub message: String,
}

pub enum Place {
    /// One that leads nowhere is shown at its nearest parent.
    Pointer(String),
    /// A byte offset into the document's text.
    Offset(usize),
}

impl<T: AsRef<str>> From<T> for Place {
    fn from(pointer: T) -> Self {
        Self::Pointer(pointer.as_ref().into())
    }
}

impl Page {
    pub fn finding(&mut self, requirement: &'static str, at: impl Into<Place>, what: impl Display) {
        self.add(Outcome::Finding, Some(requirement), at.into(), what);
    }

    pub fn unchecked(
        &mut self,
        requirement: &'static str,
        at: impl Into<Place>,
        why: impl Display,
    ) {
        self.add(Outcome::NotChecked, Some(requirement), at.into(), why);
    }

    pub fn unreadable(&mut self, at: impl Into<Place>, why: impl Display) {
        self.add(Outcome::Unreadable, None, at.into(), why);
    }

    /// Something to show that is no verdict, such as a digest.
    pub fn note(&mut self, name: &'static str, value: impl Display) {
        self.notes.push((name, value.to_string()));
    }

    pub fn findings(&self) -> usize {
        self.counts[Outcome::Finding as usize]
    }

    /// Each finding's requirement, JSON pointer and message.
    pub fn into_findings(self) -> impl Iterator<Item = (&'static str, String, String)> {
        self.remarks.into_iter().filter_map(|remark| match remark {
            Draft {
                outcome: Outcome::Finding,
                requirement: Some(id),
                place: Place::Pointer(at),
                message,
            } => Some((id, at, message)),
            _ => None,
        })
    }

    pub(super) fn omitted(&self) -> usize {
        self.counts.iter().sum::<usize>() - self.remarks.len()
    }

    fn add(
        &mut self,
        outcome: Outcome,
        requirement: Option<&'static str>,
        place: Place,
        message: impl Display,
    ) {
        self.counts[outcome as usize] += 1;
        if self.counts[outcome as usize] <= MAX_REMARKS {
            self.remarks.push(Draft { outcome, requirement, place, message: message.to_string() });
        }
    }
}

pub fn pointer_below(parent: &str, key: impl ToString) -> String {
    format!("{parent}/{}", key.to_string().replace('~', "~0").replace('/', "~1"))
}
