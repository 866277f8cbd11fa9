//! Results as they come: a bar on a terminal, a line for each anywhere else.

use std::cell::Cell;
use std::collections::HashSet;
use std::io::{IsTerminal, Write};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::style::style;
use crate::corpus::Level;
use crate::judge::{CaseResult, Outcome};
use crate::strength::FaultTrial;
use crate::text::{count, printable};

pub struct Progress {
    bar: Option<ProgressBar>,
    heard: HashSet<String>,
    failed: usize,
}

impl Progress {
    pub fn new(cases: usize) -> Self {
        let bar = bar(cases, std::io::stdout().is_terminal(), ProgressDrawTarget::stdout());
        Self { bar, heard: HashSet::new(), failed: 0 }
    }

    pub fn show(&mut self, result: &CaseResult) {
        let first_time = self.heard.insert(result.id.clone());
        self.failed += usize::from(result.outcome == Outcome::Failed && first_time);
        let Some(bar) = &self.bar else {
            // There can be hundreds, and the summary has them by reason.
            if result.outcome == Outcome::Skipped {
                return;
            }
            let (style, outcome) = (style(result.outcome), result.outcome.to_string());
            let weight = match (&result.draft, result.level) {
                (Some(_), _) => " (draft)".into(),
                (None, Level::Must) => String::new(),
                (None, level) => format!(" ({level})"),
            };
            let late = if first_time { "" } else { " (judged again after a late call or reply)" };
            let id = printable(&result.id);
            // A closed pipe must not cost the report.
            let _ =
                writeln!(anstream::stdout(), "{style}{outcome:<12}{style:#} {id}{weight}{late}");
            return;
        };
        bar.set_position(self.heard.len() as u64);
        if self.failed > 0 {
            bar.set_message(format!("{} failed", self.failed));
        }
    }
}

/// On stderr, since stdout may be JSON.
pub struct FaultProgress {
    bar: Option<ProgressBar>,
    faults: usize,
    done: Cell<usize>,
}

impl FaultProgress {
    pub fn new(faults: usize) -> Self {
        let bar = bar(faults, std::io::stderr().is_terminal(), ProgressDrawTarget::stderr());
        Self { bar, faults, done: Cell::new(0) }
    }

    pub fn show(&self, trial: &FaultTrial) {
        self.done.update(|done| done + 1);
        if let Some(bar) = &self.bar {
            return bar.inc(1);
        }
        let (done, caught) = (self.done.get(), count(trial.caught_by.len(), "case"));
        let _ = writeln!(std::io::stderr(), "{done}/{} {} fails {caught}", self.faults, trial.name);
    }
}

/// A CI job may have a terminal, and keeps all that it shows.
pub fn is_in_ci() -> bool {
    std::env::var_os("CI").is_some_and(|value| !value.is_empty())
}

/// It clears itself when it is dropped.
fn bar(length: usize, is_terminal: bool, target: ProgressDrawTarget) -> Option<ProgressBar> {
    (is_terminal && !is_in_ci()).then(|| {
        let style = ProgressStyle::with_template("{bar:32} {pos}/{len} {elapsed} {msg:.red}");
        let bar = ProgressBar::with_draw_target(Some(length as u64), target)
            .with_style(style.expect("the template is valid"));
        bar.enable_steady_tick(std::time::Duration::from_millis(200));
        bar
    })
}
