//! Writing on the sheet, at a place inside an artifact.

use std::fmt::Display;

use super::artifact::Artifact;
use crate::model::checker::{Page, Sheet};

pub struct Remarks<'s> {
    sheet: Option<&'s mut Sheet>,
    /// For artifacts that came in no file.
    pub page: Page,
}

impl<'s> Remarks<'s> {
    pub fn on(sheet: impl Into<Option<&'s mut Sheet>>) -> Self {
        Self { sheet: sheet.into(), page: Page::default() }
    }

    fn page_of(&mut self, artifact: &Artifact) -> &mut Page {
        self.sheet
            .as_mut()
            .zip(artifact.entry)
            .map_or(&mut self.page, |(sheet, entry)| sheet.on(entry))
    }
    pub fn finding(&mut self, on: &Artifact, rule: &'static str, at: &str, what: impl Display) {
        self.page_of(on).finding(rule, format!("{}{at}", on.base), what);
    }

    pub fn unchecked(&mut self, on: &Artifact, rule: &'static str, at: &str, why: impl Display) {
        self.page_of(on).unchecked(rule, format!("{}{at}", on.base), why);
    }

    /// A finding if the documents prove it, and otherwise not checked.
    pub fn suspect(
        &mut self,
        is_proven: bool,
        on: &Artifact,
        rule: &'static str,
        at: &str,
        what: impl Display,
    ) {
        if is_proven {
            self.finding(on, rule, at, what)
        } else {
            self.unchecked(on, rule, at, what)
        }
    }

    pub fn note(&mut self, on: &Artifact, name: &'static str, value: impl Display) {
        self.page_of(on).note(name, value);
    }
}
