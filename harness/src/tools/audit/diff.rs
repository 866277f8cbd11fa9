//! What changed from one report to another.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use crate::model::{CaseResult, Outcome};
use crate::report::Report;
use crate::report::baseline::{Comparison, names_of};
use crate::util::text::{count, joined, printable};

const FORMAT: u32 = 1;
const NOT_RUN: &str = "not run";

/// How one report differs from an earlier one.
#[derive(Default, Serialize)]
pub struct Changes {
    format: u32,
    /// From passed to anything else, and failures with a finding that they did not have.
    pub regressions: Vec<Change>,
    fixes: Vec<Change>,
    /// Between two outcomes that are not `passed`, in a draft, or in a case that had not been run.
    others: Vec<Change>,
    corpus: Vec<Change>,
    verdicts: Vec<Change>,
    target: Vec<Change>,
}

/// One thing that differs.
#[derive(Serialize)]
pub struct Change {
    id: String,
    before: String,
    after: String,
}

fn change(id: &str, before: impl ToString, after: impl ToString) -> Option<Change> {
    let (before, after) = (before.to_string(), after.to_string());
    (before != after).then(|| Change { id: id.into(), before, after })
}

impl Changes {
    pub fn between(before: &Report, after: &Report) -> Self {
        let mut changes = Self { format: FORMAT, ..Self::default() };
        let corpus =
            |report: &Report| format!("{} ({})", report.corpus.name(), report.corpus.digest);
        let same_corpus = before.corpus.digest == after.corpus.digest;
        changes
            .corpus
            .extend(change("corpus", corpus(before), corpus(after)).filter(|_| !same_corpus));
        changes.target.extend(change("target", before.target.name(), after.target.name()));

        let (old, new) = (by_id(before), by_id(after));
        for id in old.keys().chain(new.keys()).collect::<BTreeSet<_>>() {
            match (old.get(id), new.get(id)) {
                (Some(old), None) if !same_corpus && has_all_of(after, before, &old.suite) => {
                    changes.corpus.extend(change(id, old.outcome, "removed"));
                }
                (None, Some(new)) if !same_corpus && has_all_of(before, after, &new.suite) => {
                    changes.corpus.extend(change(id, "new", new.outcome));
                }
                (old, new) => changes.note(id, old.copied(), new.copied()),
            }
        }
        for suite in before.verdicts.keys().chain(after.verdicts.keys()).collect::<BTreeSet<_>>() {
            let verdict = |report: &Report| or_not_run(report.verdicts.get(suite));
            changes.verdicts.extend(change(suite, verdict(before), verdict(after)));
        }
        changes
    }

    /// A case that fails before and after may have gained a fault, or lost one.
    fn compare_failures(&mut self, old: &CaseResult, new: &CaseResult) {
        if old.outcome != Outcome::Failed || new.outcome != Outcome::Failed {
            return;
        }
        let known = names_of(old);
        let Comparison { unnamed, mended } = Comparison::of(&known, new);
        let gained: BTreeSet<_> = unnamed
            .iter()
            .filter(|own| own.outcome == Outcome::Failed)
            .map(|own| own.name())
            .collect();
        if !gained.is_empty() {
            let list = if new.draft.is_some() { &mut self.others } else { &mut self.regressions };
            list.extend(change(
                &new.id,
                "failed",
                format!("failed, now also on {}", joined(gained, ", ")),
            ));
        }
        if !mended.is_empty() {
            self.others.extend(change(
                &new.id,
                "failed",
                format!("failed, no longer on {}", joined(mended, ", ")),
            ));
        }
    }

    fn note(&mut self, id: &str, old: Option<&CaseResult>, new: Option<&CaseResult>) {
        let outcome = |result: Option<&CaseResult>| result.map(|result| result.outcome);
        let list = match (outcome(old), outcome(new)) {
            _ if old.is_some_and(|old| old.draft.is_some()) => &mut self.others,
            (Some(Outcome::Passed), _) => &mut self.regressions,
            (Some(_), Some(Outcome::Passed)) => &mut self.fixes,
            _ => &mut self.others,
        };
        list.extend(change(id, or_not_run(outcome(old)), or_not_run(outcome(new))));
        if let (Some(old), Some(new)) = (old, new) {
            self.compare_failures(old, new);
            self.corpus.extend(change(
                id,
                old.requirements.join(", "),
                new.requirements.join(", "),
            ));
        }
    }
}

fn by_id(report: &Report) -> BTreeMap<&str, &CaseResult> {
    report.results.iter().map(|result| (result.id.as_str(), result)).collect()
}

/// Whether a case that `report` has no result for is not in its corpus, rather than not run.
fn has_all_of(report: &Report, other: &Report, suite: &str) -> bool {
    let kind = |own: &Report| (own.corpus.folder.is_some(), own.corpus.added_folder.is_some());
    let same_kind = kind(report) == kind(other);
    same_kind && report.suites.get(suite).is_some_and(|suite| suite.cases_not_run == 0)
}

fn or_not_run(value: Option<impl ToString>) -> String {
    value.map_or(NOT_RUN.into(), |value| value.to_string())
}

impl Display for Changes {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        for (title, changes) in [
            ("Target", &self.target),
            ("Corpus changes", &self.corpus),
            ("Other changes", &self.others),
            ("Fixes", &self.fixes),
            ("Regressions", &self.regressions),
            ("Verdicts", &self.verdicts),
        ] {
            if !changes.is_empty() {
                writeln!(out, "{title}")?;
                for Change { id, before, after } in changes {
                    writeln!(out, "  - {}", printable(&format!("{id}: {before} -> {after}")))?;
                }
                writeln!(out)?;
            }
        }
        write!(out, "{}, {} fixed", count(self.regressions.len(), "regression"), self.fixes.len())
    }
}
