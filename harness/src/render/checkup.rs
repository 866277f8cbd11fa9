//! What `ra-bench doctor` shows.

use std::fmt::{self, Display, Formatter};

use super::style::{BOLD, style};
use crate::doctor::{Check, Diagnosis, Reach};
use crate::judge::Outcome;
use crate::secrets::Secrets;
use crate::text::printable;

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
