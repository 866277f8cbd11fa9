//! What the terminal's output has in common.

use std::fmt::{self, Formatter};

use anstyle::{AnsiColor, Style};

use crate::judge::Outcome;
use crate::text::printable;

pub const BOLD: Style = Style::new().bold();

pub fn style(outcome: Outcome) -> Style {
    match outcome {
        Outcome::Passed => AnsiColor::Green.on_default(),
        Outcome::Skipped => AnsiColor::Cyan.on_default(),
        Outcome::Inconclusive => AnsiColor::Yellow.on_default(),
        Outcome::Failed => AnsiColor::Red.on_default(),
    }
}

/// Such as "FAILED ra/mandates/revoked".
pub fn heading(out: &mut Formatter, outcome: Outcome, name: &str, note: &str) -> fmt::Result {
    let (style, outcome) = (style(outcome).bold(), outcome.to_string().to_uppercase());
    writeln!(out, "{style}{outcome}{style:#} {BOLD}{}{BOLD:#}{}", printable(name), printable(note))
}

/// No line starts with outside text, which a CI log would otherwise take for a command.
pub fn field(out: &mut Formatter, indent: usize, label: &str, text: &str) -> fmt::Result {
    const TEXT_COLUMN: usize = 17;
    let width = TEXT_COLUMN - indent;
    let mut lines = text.split('\n').map(printable);
    writeln!(out, "{:indent$}{label:width$}{}", "", lines.next().unwrap_or_default())?;
    lines.try_for_each(|line| writeln!(out, "{:TEXT_COLUMN$}| {line}", ""))
}
