//! Choosing cases.

use std::collections::HashSet;

use ra_bench_schemas::protocol::Hello;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Case, Shards};
use crate::text::joined;

/// A case is selected when it matches one entry of each list that is not empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Selection {
    /// Each is a whole case id, or else a requirement id or a part of a case id.
    pub filters: Vec<String>,
    pub suites: Vec<String>,
    pub groups: Vec<String>,
}

/// Every word has to count: a typo in one of several must not quietly shrink a run.
#[derive(Debug, thiserror::Error)]
#[error("the {kind} {word:?} matches no case{among}; `ra-bench list` shows them all")]
pub struct SelectionError {
    kind: &'static str,
    word: String,
    among: &'static str,
}

impl Selection {
    pub fn apply(&self, cases: &[Case]) -> Result<Vec<Case>, SelectionError> {
        let mut chosen: Vec<&Case> = cases.iter().collect();
        let mut narrow = |kind, words: &[String], matches: &dyn Fn(&Case, &str) -> bool| {
            let unused = |word: &&String| !chosen.iter().any(|case| matches(case, word));
            if let Some(word) = words.iter().find(unused) {
                let among = if chosen.len() < cases.len() { " of those selected" } else { "" };
                return Err(SelectionError { kind, word: word.clone(), among });
            }
            chosen.retain(|case| words.is_empty() || words.iter().any(|word| matches(case, word)));
            Ok(())
        };
        let is_whole_id = |filter: &&String| cases.iter().any(|case| case.id == **filter);
        let whole_ids: Vec<&str> =
            self.filters.iter().filter(is_whole_id).map(|id| &**id).collect();

        narrow("suite", &self.suites, &|case, suite| case.suite == suite)?;
        narrow("group", &self.groups, &|case, group| case.group == group)?;
        narrow("filter", &self.filters, &|case, filter| {
            if whole_ids.contains(&filter) {
                return case.id == filter;
            }
            case.id.contains(filter) || case.requirements.iter().any(|id| id == filter)
        })?;
        Ok(chosen.into_iter().cloned().collect())
    }

    /// The cases that a run has results for.
    pub fn plan(
        &self,
        all: &[Case],
        shards: Option<&Shards>,
        target: Option<&Hello>,
    ) -> Result<Vec<Case>, String> {
        let selected = self.apply(all).map_err(|error| error.to_string())?;
        let mut cases = match target {
            Some(target) => self.within_declared_suites(selected.clone(), target)?,
            None => selected.clone(),
        };
        // Dealt out whatever the target declares, so that no case is in two shards.
        if let Some(shards) = shards {
            let held = selected.iter().enumerate().filter(|(position, _)| shards.hold(*position));
            let held: HashSet<&str> = held.map(|(_, case)| case.id.as_str()).collect();
            cases.retain(|case| held.contains(case.id.as_str()));
        }
        Ok(cases)
    }

    /// With no `--suite`, the suites are those that the target declares.
    fn within_declared_suites(
        &self,
        cases: Vec<Case>,
        target: &Hello,
    ) -> Result<Vec<Case>, String> {
        let declared: Vec<Case> =
            cases.iter().filter(|case| target.suites.contains_key(case.suite)).cloned().collect();
        // If that leaves nothing, the cases stay, to be reported as skipped.
        if !self.suites.is_empty() || declared.is_empty() {
            return Ok(cases);
        }
        self.apply(&declared).map_err(|error| {
            format!(
                "the target declares only {}, where {error}",
                joined(target.suites.keys(), ", ")
            )
        })
    }

    /// Whether a suite that it includes may have lost cases.
    pub fn is_partial(&self) -> bool {
        !self.filters.is_empty() || !self.groups.is_empty()
    }
}
