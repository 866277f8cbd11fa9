//! What `ra-bench check` asks of a suite.

use std::collections::BTreeMap;

use super::{Document, Sheet};

pub trait Checker {
    /// The options that it adds to the command line. Checkers may share one by name.
    fn settings(&self) -> &'static [Setting] {
        &[]
    }

    /// Called once, before any file is read. An error is bad usage.
    fn configure(&mut self, _given: &Settings) -> Result<(), String> {
        Ok(())
    }

    /// What the document is, by its content, if it is one of this spec's.
    fn recognise(&self, document: &Document) -> Option<Kind>;

    /// Judges every entry of the set. One that gets no finding and is not marked as unchecked
    /// is reported as sound.
    fn check(&mut self, set: &Set, sheet: &mut Sheet);
}

pub struct Setting {
    pub name: &'static str,
    /// What the help calls its value. A flag has none.
    pub value: Option<&'static str>,
    pub help: &'static str,
    /// What it applies to. It is bad usage among files that hold none of these.
    pub kinds: &'static [Kind],
}

/// The options that were given, by name. A flag's value is empty.
pub type Settings = BTreeMap<&'static str, String>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kind {
    pub name: &'static str,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Self-contained: in JSON Lines it is judged as soon as it is read.
    Alone,
    /// Judged with its neighbours. In JSON Lines a set ends where a kind repeats.
    Part,
    /// Refers to others by id: judged with all that is given together, JSON Lines included.
    Linked,
    /// Also serves the folders and JSON Lines beside and below it, and is judged after them.
    Context,
    /// Belongs to the spec's layout, but holds nothing to judge.
    Ignored,
}

pub struct Entry {
    pub kind: Kind,
    pub document: Document,
    /// Which checker recognised it.
    pub(super) owner: usize,
    /// Its index in the set that it is judged in.
    pub(super) page: usize,
}

/// One checker's documents among those that were given together.
pub struct Set<'a> {
    pub(super) entries: Vec<&'a Entry>,
    /// Outermost first.
    pub(super) inherited: &'a [&'a [Entry]],
}

impl<'a> Set<'a> {
    pub fn of(&self, kind: Kind) -> Vec<&'a Entry> {
        self.entries.iter().copied().filter(|entry| entry.kind == kind).collect()
    }

    /// The nearest entries of a [`Role::Context`] kind: in this set, or else in one around it.
    pub fn context(&self, kind: Kind) -> Vec<&'a Entry> {
        let around = self.inherited.iter().rev();
        let around = around.map(|all| all.iter().filter(|entry| entry.kind == kind).collect());
        std::iter::once(self.of(kind)).chain(around).find(|all| !all.is_empty()).unwrap_or_default()
    }
}
