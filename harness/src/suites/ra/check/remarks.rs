//! Writing on the sheet, at a place inside an artifact.

use std::fmt::Display;

use super::artifact::Artifact;
use crate::check::Sheet;

pub struct Remarks<'s>(pub &'s mut Sheet);

impl Remarks<'_> {
    pub fn finding(&mut self, on: &Artifact, rule: &'static str, at: &str, what: impl Display) {
        self.0.on(on.entry).finding(rule, format!("{}{at}", on.base), what);
    }

    pub fn unchecked(&mut self, on: &Artifact, rule: &'static str, at: &str, why: impl Display) {
        self.0.on(on.entry).unchecked(rule, format!("{}{at}", on.base), why);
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
        self.0.on(on.entry).note(name, value);
    }
}
