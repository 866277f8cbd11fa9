//! Results as they come: a bar on a terminal, a line for each case anywhere else.

use std::collections::HashSet;
use std::io::{IsTerminal, Write};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::style::style;
use crate::judge::{CaseResult, Outcome};
use crate::text::printable;

pub struct Progress {
    bar: Option<ProgressBar>,
    heard: HashSet<String>,
    failed: usize,
}

impl Progress {
    pub fn new(cases: usize) -> Self {
        let in_ci = std::env::var_os("CI").is_some_and(|value| !value.is_empty());
        let bar = (std::io::stdout().is_terminal() && !in_ci).then(|| {
            let style = ProgressStyle::with_template("{bar:32} {pos}/{len} {elapsed} {msg:.red}");
            ProgressBar::with_draw_target(Some(cases as u64), ProgressDrawTarget::stdout())
                .with_style(style.expect("the template is valid"))
        });
        if let Some(bar) = &bar {
            bar.enable_steady_tick(std::time::Duration::from_millis(200));
        }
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
            let draft = if result.draft.is_some() { " (draft)" } else { "" };
            let late = if first_time { "" } else { " (judged again after a late call)" };
            let id = printable(&result.id);
            // A closed pipe must not cost the report.
            let _ = writeln!(anstream::stdout(), "{style}{outcome:<12}{style:#} {id}{draft}{late}");
            return;
        };
        bar.set_position(self.heard.len() as u64);
        if self.failed > 0 {
            bar.set_message(format!("{} failed", self.failed));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = &self.bar {
            bar.finish_and_clear();
        }
    }
}
