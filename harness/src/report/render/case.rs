//! One result in full, as text.

use std::collections::{BTreeSet, HashMap};
use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};

use super::overview::weight;
use crate::model::{CaseResult, Finding, Outcome, RunKind};
use crate::report::baseline::BaselineMatch;
use crate::report::model::Report;
use crate::util::text::{joined, printable, shortened};

/// What a saved form calls the program.
pub const PROGRAM: &str = env!("CARGO_PKG_NAME");
const MAX_HEADLINE_CHARS: usize = 300;
/// Further findings of one check are only named.
const MAX_OF_A_CHECK: usize = 2;

/// One result with all its findings.
pub struct CaseText<'a> {
    pub report: &'a Report,
    pub result: &'a CaseResult,
    /// The command that runs it alone.
    pub command: &'a str,
}

/// Without colour.
pub fn plain(report: &Report, result: &CaseResult) -> String {
    plain_with_command(report, result, &report.run.command_for(PROGRAM, result, None))
}

pub fn plain_with_command(report: &Report, result: &CaseResult, command: &str) -> String {
    let text = CaseText { report, result, command }.to_string();
    anstream::adapter::strip_str(&text).to_string()
}

/// The worst finding, or the reason for a skip, in one line.
pub fn headline(result: &CaseResult) -> String {
    let line = match (result.findings.first(), &result.skip) {
        (Some(Finding { check, expected, seen, .. }), _) => {
            format!("{check}: expected {expected}; seen {seen}")
        }
        (None, skip) => skip.as_ref().map(|skip| skip.reason.clone()).unwrap_or_default(),
    };
    printable(&shortened(&line, MAX_HEADLINE_CHARS))
}

/// What follows a check's name, such as ", at step 3 (execute)".
pub fn place(finding: &Finding) -> String {
    let name = finding.step_name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
    let step = finding.step.map(|step| format!(", at step {step}{name}")).unwrap_or_default();
    let run = if finding.run == RunKind::Control { ", in the control run" } else { "" };
    format!("{step}{run}")
}

/// Why the case's entry in the baseline does not hold it, if it has such an entry.
pub fn beyond_baseline(report: &Report, result: &CaseResult) -> Option<String> {
    let BaselineMatch::Beyond(new) = report.baseline.as_ref()?.entries.fit(result)? else {
        return None;
    };
    let names = joined(new.into_iter().map(Finding::name).collect::<BTreeSet<_>>(), ", ");
    Some(format!("its entry does not name {names}"))
}

impl Display for CaseText<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Self { report, result, command } = *self;
        let weight = weight(report, result).map(|why| format!(" ({why})")).unwrap_or_default();
        heading(out, result.outcome, &result.id, &weight)?;
        field(out, 2, "case", &result.title)?;
        result.requirements.iter().try_for_each(|id| self.requirement(out, 2, id))?;
        if let Some(shortfall) = beyond_baseline(report, result) {
            field(out, 2, "baseline", &shortfall)?;
        }
        let mut shown = HashMap::<_, usize>::new();
        let (first, more): (Vec<_>, Vec<_>) = result.findings.iter().partition(|finding| {
            let so_far = shown.entry(finding.short_name()).or_default();
            *so_far += 1;
            *so_far <= MAX_OF_A_CHECK
        });
        first.into_iter().try_for_each(|finding| self.finding(out, finding))?;
        if !more.is_empty() {
            field(out, 2, "also wrong", &joined(more.into_iter().map(Finding::name), ", "))?;
        }
        field(out, 2, "run it alone", command)
    }
}

impl CaseText<'_> {
    fn requirement(&self, out: &mut Formatter, indent: usize, id: &str) -> fmt::Result {
        let known = self.report.requirements.iter().find(|requirement| requirement.id == id);
        let summary = known.map(|known| format!(": {}", known.summary)).unwrap_or_default();
        field(out, indent, "requirement", &format!("{id}{summary}"))
    }

    fn finding(&self, out: &mut Formatter, finding: &Finding) -> fmt::Result {
        check(out, finding)?;
        if let Some(id) = &finding.requirement {
            self.requirement(out, 4, id)?;
        }
        contrast(out, finding)
    }
}

pub fn check(out: &mut Formatter, finding: &Finding) -> fmt::Result {
    field(out, 2, "check", &format!("{}{}", finding.check, place(finding)))
}

/// What was expected beside what was seen.
pub fn contrast(out: &mut Formatter, finding: &Finding) -> fmt::Result {
    field(out, 4, "expected", &finding.expected)?;
    field(out, 4, "seen", &finding.seen)?;
    finding.fix.iter().try_for_each(|fix| field(out, 4, "fix", fix))?;
    for line in finding.diff.iter().flat_map(|diff| diff.split('\n')) {
        let style = match line.chars().next() {
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            _ => Style::new(),
        };
        writeln!(out, "    | {style}{}{style:#}", printable(line))?;
    }
    Ok(())
}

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
