//! The matrix of faults and cases, with a column for each group of cases.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};
use std::io::{IsTerminal, Write};

use indicatif::{ProgressBar, ProgressDrawTarget};

use super::matrix::{Matrix, SuiteMatrix};
use super::measure::FaultResult;
use crate::model::Outcome;
use crate::report::render::{BOLD, progress_bar, style};
use crate::util::text::{count, joined, printable};

const CELL: usize = 4;

/// The matrix for a terminal.
pub struct StrengthText<'a>(pub &'a Matrix);

impl Display for StrengthText<'_> {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let Matrix { suites, .. } = self.0;
        suites.iter().try_for_each(|suite| table(out, suite))?;
        suites.iter().try_for_each(|suite| gaps(out, suite))?;
        suites.iter().try_for_each(|suite| totals(out, suite))?;
        suites.iter().try_for_each(|suite| comparison(out, suite))?;
        conclusion(out, self.0)
    }
}

fn table(out: &mut Formatter, suite: &SuiteMatrix) -> fmt::Result {
    let group_of: BTreeMap<&str, &str> =
        suite.cases.iter().map(|case| (&*case.id, &*case.group)).collect();
    let groups: BTreeSet<&str> = group_of.values().copied().collect();
    let width = suite.faults.iter().map(|result| result.name.len()).max().unwrap_or_default() + 2;

    writeln!(out, "{BOLD}{}{BOLD:#}: how many cases each fault fails, by group", suite.suite)?;
    let stem = format!("{:>CELL$}", "|");
    for (index, group) in groups.iter().enumerate() {
        let name = if group.is_empty() { "(no group)".into() } else { printable(group) };
        writeln!(out, "  {:width$}{:CELL$}{}{:>CELL$} {name}", "", "", stem.repeat(index), "+")?;
    }
    writeln!(out, "  {:width$}{:>CELL$}{}", "", "all", stem.repeat(groups.len()))?;
    for result in &suite.faults {
        write!(out, "  {:width$}{:>CELL$}", result.name, result.caught_by.len())?;
        for group in &groups {
            match result.caught_by.iter().filter(|id| group_of[id.as_str()] == *group).count() {
                0 => write!(out, "{:>CELL$}", "."),
                caught => write!(out, "{caught:>CELL$}"),
            }?;
        }
        let red = style(Outcome::Failed);
        if result.survives() {
            write!(out, "  {red}survives{red:#}")?;
        }
        writeln!(out)?;
    }
    writeln!(out)
}

fn gaps(out: &mut Formatter, suite: &SuiteMatrix) -> fmt::Result {
    let survivors = suite.faults.iter().filter(|result| result.survives());
    let survivors = survivors
        .map(|result| format!("{}, which breaks {}", result.name, result.breaks.join(", ")));
    let unsound = suite.unsound.iter().filter(|id| !suite.house_rules.contains(id));
    let unsound: Vec<_> = unsound.cloned().collect();
    for (outcome, heading, entries) in [
        (Outcome::Inconclusive, "cases left out, since the reference does not pass them", &unsound),
        (
            Outcome::Skipped,
            "house rules left out, since they fail the reference with any fault or none",
            &suite.house_rules,
        ),
        (Outcome::Failed, "faults that survive", &survivors.collect()),
        (Outcome::Failed, "`must` requirements whose cases catch no fault", &suite.unguarded),
    ] {
        if !entries.is_empty() {
            let style = style(outcome).bold();
            writeln!(out, "{style}{}: {heading}{style:#}", suite.suite)?;
            entries.iter().try_for_each(|entry| writeln!(out, "  - {}", printable(entry)))?;
            writeln!(out)?;
        }
    }
    Ok(())
}

fn totals(out: &mut Formatter, suite: &SuiteMatrix) -> fmt::Result {
    let (faults, musts) = (suite.faults.len(), suite.must_count());
    write!(
        out,
        "{}: {} of {} caught by {}; {} of {musts} testable `must` requirements guarded",
        suite.suite,
        faults - suite.survivors.len(),
        count(faults, "fault"),
        count(suite.cases.len(), "case"),
        musts - suite.unguarded.len(),
    )?;
    match suite.drafts.len() {
        0 => writeln!(out),
        drafts => writeln!(out, "; {} not counted", count(drafts, "draft")),
    }
}

fn comparison(out: &mut Formatter, suite: &SuiteMatrix) -> fmt::Result {
    let Some(all) = suite.beside_the_bundled.as_ref().filter(|all| !all.is_empty()) else {
        return Ok(());
    };
    let new: Vec<_> = all.iter().filter(|own| own.also_caught_by.is_none()).collect();
    let caught = count(all.len(), "fault");
    if new.is_empty() {
        return writeln!(
            out,
            "{}: your cases catch {caught}, and the bundled ones catch the same",
            suite.suite
        );
    }
    writeln!(
        out,
        "{}: your cases catch {caught}, of which no bundled case of the same level or a higher one catches these:",
        suite.suite
    )?;
    new.iter().try_for_each(|own| writeln!(out, "  - {} ({})", own.fault, own.level))
}

fn conclusion(out: &mut Formatter, matrix: &Matrix) -> fmt::Result {
    if matrix.whole {
        return write!(out, "This is the whole corpus against every named fault.");
    }
    let cases = |how_many: fn(&SuiteMatrix) -> usize, what: &str| {
        let number: usize = matrix.suites.iter().map(how_many).sum();
        (number > 0).then(|| format!("{} {what}", count(number, "case")))
    };
    let left_out = &matrix.suites_left_out;
    let limits = [
        matrix.folder.as_ref().map(|folder| format!("only the cases in {}", printable(folder))),
        cases(|suite| suite.cases_not_selected, "not selected"),
        cases(|suite| suite.unsound.len(), "left out"),
        (!left_out.is_empty()).then(|| format!("nothing of {}", left_out.join(", "))),
    ];
    let yellow = style(Outcome::Inconclusive);
    write!(out, "{yellow}Partial:{yellow:#} {}.", joined(limits.into_iter().flatten(), "; "))
}

/// On stderr, since stdout may be JSON.
pub struct FaultProgress {
    bar: Option<ProgressBar>,
    faults: usize,
    done: Cell<usize>,
}

impl FaultProgress {
    pub fn new(faults: usize) -> Self {
        let bar =
            progress_bar(faults, std::io::stderr().is_terminal(), ProgressDrawTarget::stderr());
        Self { bar, faults, done: Cell::new(0) }
    }

    pub fn show(&self, result: &FaultResult) {
        self.done.update(|done| done + 1);
        if let Some(bar) = &self.bar {
            return bar.inc(1);
        }
        let (done, caught) = (self.done.get(), count(result.caught_by.len(), "case"));
        let _ =
            writeln!(std::io::stderr(), "{done}/{} {} fails {caught}", self.faults, result.name);
    }
}
