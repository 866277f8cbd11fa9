//! What `ra-bench doctor` finds, and how it is shown.

use std::fmt::{self, Display, Formatter};

use super::reach::Reach;
use crate::model::Outcome;
use crate::report::render::{BOLD, style};
use crate::run::transport::split_fix;
use crate::util::secrets::Secrets;
use crate::util::text::printable;

pub struct Check {
    pub name: String,
    pub diagnosis: Diagnosis,
}

pub enum Diagnosis {
    /// What was seen to work.
    Sound(String),
    Problem(Problem),
    /// Why the check could not be made.
    NotChecked(String),
}

pub struct Problem {
    pub seen: String,
    pub fix: String,
}

impl Problem {
    pub fn new(seen: impl ToString, fix: impl ToString) -> Self {
        Self { seen: seen.to_string(), fix: fix.to_string() }
    }

    /// From an error's text, with `fallback` as the fix unless the error names one.
    pub fn caused_by(cause: impl ToString, fallback: &str) -> Self {
        let (seen, fix) = split_fix(&cause.to_string());
        Self { seen, fix: fix.unwrap_or_else(|| fallback.into()) }
    }

    pub(super) fn in_a_session(cause: String) -> Self {
        let fix = if cause.contains("timestamp") {
            "times are RFC 3339 text in requests and in replies; convert them in both directions"
        } else {
            "correct the adapter's handler for that request: it is a plain one, which cases build on"
        };
        Self::caused_by(cause, fix)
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

pub struct CheckText<'a>(pub &'a Check, pub &'a Secrets);

impl Display for CheckText<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self(Check { name, diagnosis }, secrets) = self;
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
