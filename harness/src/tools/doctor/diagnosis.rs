//! What `ra-bench doctor` finds, and how it is shown.

use std::fmt::{self, Display, Formatter};

use super::reach::Reach;
use crate::model::Outcome;
use crate::report::render::{BOLD, style};
use crate::run::transport::CallError;
use crate::util::secrets::Secrets;
use crate::util::text::printable;

/// One line of `ra-bench doctor`.
pub struct NamedDiagnosis {
    pub name: String,
    pub diagnosis: Diagnosis,
}

/// What came of testing one part of an adapter.
pub enum Diagnosis {
    /// What was seen to work.
    Sound(String),
    Problem(Problem),
    /// Why the check could not be made.
    NotChecked(String),
}

/// Something in the set-up that keeps a target from a verdict.
pub struct Problem {
    pub seen: String,
    pub fix: String,
}

impl Problem {
    pub fn new(seen: impl ToString, fix: impl ToString) -> Self {
        Self { seen: seen.to_string(), fix: fix.to_string() }
    }

    /// With `fallback` as the fix, unless the error has one.
    pub fn caused_by(error: &CallError, fallback: &str) -> Self {
        Self::new(error, error.fix.as_deref().unwrap_or(fallback))
    }

    pub(super) fn in_a_session(error: CallError) -> Self {
        Self::caused_by(
            &error,
            "correct the adapter's handler for that request: it is a plain one, which cases build on",
        )
    }
}

impl Diagnosis {
    pub fn is_sound(&self) -> bool {
        matches!(self, Self::Sound(_))
    }

    pub(super) fn needs(features: &str) -> Self {
        Self::NotChecked(format!("it needs {features}"))
    }
}

impl From<Result<String, Problem>> for Diagnosis {
    fn from(found: Result<String, Problem>) -> Self {
        found.map_or_else(Self::Problem, Self::Sound)
    }
}

const STATE_WIDTH: usize = 13;
const NAME_WIDTH: usize = 17;

/// A diagnosis for a terminal, without secrets.
pub struct DiagnosisText<'a>(pub &'a NamedDiagnosis, pub &'a Secrets);

impl Display for DiagnosisText<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(NamedDiagnosis { name, diagnosis }, secrets) = self;
        let (state, colour, text, fix) = match diagnosis {
            Diagnosis::Sound(text) => ("ok", Outcome::Passed, text, None),
            Diagnosis::NotChecked(why) => ("not checked", Outcome::Skipped, why, None),
            Diagnosis::Problem(own) => ("PROBLEM", Outcome::Failed, &own.seen, Some(&own.fix)),
        };
        let (style, text) = (style(colour), secrets.mask_prose(text));
        let mut lines = text.split('\n').map(printable);
        let first = lines.next().unwrap_or_default();
        write!(out, "{style}{state:STATE_WIDTH$}{style:#}{name:NAME_WIDTH$} {first}")?;
        // No line starts with outside text, which a CI log would otherwise take for a command.
        lines
            .try_for_each(|line| write!(out, "\n{:STATE_WIDTH$}{:NAME_WIDTH$} | {line}", "", ""))?;
        fix.into_iter().try_for_each(|fix| {
            let fix = printable(&secrets.mask_prose(fix));
            write!(out, "\n{:STATE_WIDTH$}{BOLD}{:NAME_WIDTH$}{BOLD:#} {fix}", "", "  fix:")
        })
    }
}

impl Display for Reach {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let lines: Vec<_> = self.lines().iter().map(|line| printable(line)).collect();
        write!(out, "{}", lines.join("\n  "))
    }
}
