//! What the terminal shows when a run is over.

use std::collections::BTreeMap;
use std::fmt::{self, Display, Formatter};

use anstyle::{AnsiColor, Style};

use super::progress::style;
use super::{Report, Verdict};
use crate::corpus::Level;
use crate::judge::{CaseResult, Finding, Outcome};
use crate::text::{count, joined, printable};
use crate::transcript::Run;

const BOLD: Style = Style::new().bold();

/// More inconclusive cases than this with one cause are shown as one.
const MAX_REPEATS: usize = 3;

pub struct Summary<'a> {
    pub report: &'a Report,
    /// Gives the command that runs one case alone.
    pub rerun: &'a dyn Fn(&str) -> String,
}

impl Display for Summary<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.report.target.unreachable.is_none() {
            self.inconclusive_cases(out)?;
        }
        for result in self.with(Outcome::Failed) {
            self.case(out, result)?;
        }
        self.skips(out)?;
        self.report
            .verdicts
            .iter()
            .try_for_each(|(suite, verdict)| self.suite(out, suite, *verdict))
    }
}

impl Summary<'_> {
    fn with(&self, outcome: Outcome) -> impl Iterator<Item = &CaseResult> {
        self.report.results.iter().filter(move |result| result.outcome == outcome)
    }

    fn inconclusive_cases(&self, out: &mut Formatter) -> fmt::Result {
        let mut by_cause = BTreeMap::<_, Vec<_>>::new();
        for result in self.with(Outcome::Inconclusive) {
            by_cause
                .entry(result.findings.first().map(|first| &first.seen))
                .or_default()
                .push(result);
        }
        for alike in by_cause.values() {
            if alike.len() <= MAX_REPEATS {
                alike.iter().try_for_each(|result| self.case(out, result))?;
            } else {
                self.case(out, alike[0])?;
                writeln!(out, "  and {} with the same cause", count(alike.len() - 1, "more case"))?;
            }
        }
        Ok(())
    }

    fn case(&self, out: &mut Formatter, result: &CaseResult) -> fmt::Result {
        let (style, outcome) = (style(result.outcome).bold(), result.outcome.to_string());
        let weight = match (&result.draft, result.level) {
            (Some(reason), _) => {
                format!(" (a draft, which counts for nothing: {})", printable(reason))
            }
            (None, Level::Must) => String::new(),
            (None, level) if self.report.run.strict => format!(" ({level})"),
            (None, level) => format!(" ({level}: a warning, unless --strict)"),
        };
        let id = printable(&result.id);
        writeln!(out, "\n{style}{}{style:#} {BOLD}{id}{BOLD:#}{weight}", outcome.to_uppercase())?;
        field(out, 2, "case", &result.title)?;
        result.requirements.iter().try_for_each(|id| self.requirement(out, 2, id))?;
        result.findings.iter().try_for_each(|finding| self.finding(out, finding))?;
        field(out, 2, "run it alone", &(self.rerun)(&result.id))
    }

    fn requirement(&self, out: &mut Formatter, indent: usize, id: &str) -> fmt::Result {
        let known = self.report.requirements.iter().find(|requirement| requirement.id == id);
        let summary = known.map(|known| format!(": {}", known.summary)).unwrap_or_default();
        field(out, indent, "requirement", &format!("{id}{summary}"))
    }

    fn finding(&self, out: &mut Formatter, finding: &Finding) -> fmt::Result {
        let name = finding.step_name.as_ref().map(|name| format!(" ({name})")).unwrap_or_default();
        let step = finding.step.map(|step| format!(", at step {step}{name}")).unwrap_or_default();
        let run = if finding.run == Run::Control { ", in the control run" } else { "" };
        field(out, 2, "check", &format!("{}{step}{run}", finding.check))?;
        if let Some(id) = &finding.requirement {
            self.requirement(out, 4, id)?;
        }
        field(out, 4, "expected", &finding.expected)?;
        field(out, 4, "seen", &finding.seen)?;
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

    fn skips(&self, out: &mut Formatter) -> fmt::Result {
        let mut by_reason = BTreeMap::<_, usize>::new();
        for skip in self.report.results.iter().filter_map(|result| result.skip.as_ref()) {
            *by_reason.entry((skip.optional, &skip.reason)).or_default() += 1;
        }
        if !by_reason.is_empty() {
            let style = style(Outcome::Skipped).bold();
            writeln!(out, "\n{style}SKIPPED{style:#}")?;
        }
        by_reason.into_iter().try_for_each(|((optional, reason), cases)| {
            let free = if optional { " (optional in the spec)" } else { "" };
            writeln!(out, "  {}: {}{free}", count(cases, "case"), printable(reason))
        })
    }

    fn suite(&self, out: &mut Formatter, suite: &str, verdict: Verdict) -> fmt::Result {
        let info = &self.report.suites[suite];
        let style = style(match verdict {
            Verdict::Conformant => Outcome::Passed,
            Verdict::NotConformant => Outcome::Failed,
            Verdict::Incomplete => Outcome::Inconclusive,
        })
        .bold();
        writeln!(out, "\n{suite}: {style}{verdict}{style:#} ({}, {})", info.title, info.spec)?;

        let outcomes = [Outcome::Passed, Outcome::Failed, Outcome::Inconclusive, Outcome::Skipped];
        let tally = outcomes.map(|outcome| {
            let alike = self.with(outcome).filter(|result| result.suite == suite);
            format!("{} {outcome}", alike.count())
        });
        field(out, 2, "cases", &tally.join(", "))?;
        if !info.gaps.is_empty() {
            field(out, 2, "gaps", &info.gaps.join("; "))?;
        }
        if verdict != Verdict::Conformant {
            return Ok(());
        }
        // With a conformant verdict, only an optional feature's absence can have skipped all cases.
        let on_trust = self.report.requirements.iter().filter(|requirement| {
            let untested =
                requirement.untestable.is_some() || requirement.outcome == Some(Outcome::Skipped);
            requirement.suite == suite && untested
        });
        match joined(on_trust.map(|requirement| &requirement.id), ", ") {
            ids if ids.is_empty() => Ok(()),
            ids => {
                field(out, 2, "not tested", &format!("{ids} (they rest on the implementer's word)"))
            }
        }
    }
}

/// No line starts with outside text, which a CI log would otherwise take for a command.
fn field(out: &mut Formatter, indent: usize, label: &str, text: &str) -> fmt::Result {
    const TEXT_COLUMN: usize = 17;
    let width = TEXT_COLUMN - indent;
    let mut lines = text.split('\n').map(printable);
    writeln!(out, "{:indent$}{label:width$}{}", "", lines.next().unwrap_or_default())?;
    lines.try_for_each(|line| writeln!(out, "{:TEXT_COLUMN$}| {line}", ""))
}
