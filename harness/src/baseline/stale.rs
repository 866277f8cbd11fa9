//! Entries that excuse more than is wrong, and so would hide the next regression.

use std::cell::LazyCell;
use std::collections::{HashMap, HashSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::entries::{Comparison, KnownFailure, feature_key};
use super::{Entries, Fit};
use crate::corpus::{Corpus, Selection};
use crate::judge::{CaseResult, Outcome};
use crate::report::Report;
use crate::suites;
use crate::text::joined;

/// The baseline that a run was gated with.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Baseline {
    pub entries: Entries,
    /// What is wrong with each entry that is stale.
    pub stale: Vec<String>,
}

impl Baseline {
    pub fn new(entries: Entries, corpus: &Corpus, report: &Report) -> Self {
        let Stale { absent, cases } = Stale::among(&entries, corpus, report);
        let stale = absent.into_iter().chain(cases).map(|(key, why)| format!("{key} {why}"));
        Self { stale: stale.collect(), entries }
    }
}

/// Keys, each with what is wrong. An entry that the run says nothing about is not among them.
pub(super) struct Stale {
    pub absent: Vec<(String, String)>,
    pub cases: Vec<(String, String)>,
}

impl Stale {
    pub fn among(entries: &Entries, corpus: &Corpus, report: &Report) -> Self {
        // The bundled cases are only outside the selection of a run with `--cases`.
        let bundled = LazyCell::new(|| corpus.folder.as_ref().and_then(|_| Corpus::bundled().ok()));
        let all_cases = || corpus.cases.iter().chain(bundled.iter().flat_map(|other| &other.cases));
        let ids = LazyCell::new(|| all_cases().map(|case| &*case.id).collect::<HashSet<_>>());
        let results: HashMap<_, _> = report.results.iter().map(|own| (&own.id, own)).collect();

        // With no --suite, a suite that the target stops declaring would just leave the run.
        let selected =
            LazyCell::new(|| report.run.selection.apply(&corpus.cases).unwrap_or_default());
        let dropped = |key: &str| {
            let (suite, hello) = (key.split('/').next()?, report.target.hello.as_ref()?);
            let is_dropped = !hello.suites.contains_key(suite)
                && selected.iter().any(|case| case.suite == suite);
            is_dropped
                .then(|| format!("is of the suite {suite}, which the target no longer declares"))
        };
        let of_case = |id: &String, known| match results.get(id) {
            _ if let dropped @ Some(_) = dropped(id) => dropped,
            Some(result) => outgrown(entries, known, result),
            None => (!ids.contains(id.as_str())).then(|| "names no case".into()),
        };
        let of_feature = |key: &String| {
            let Some((suite, feature)) =
                key.split_once('/').filter(|(suite, _)| suites::named(suite).is_ok())
            else {
                return Some("names no suite's feature, as `ra/restart` does".into());
            };
            if let dropped @ Some(_) = dropped(key) {
                return dropped;
            }
            let hello =
                report.target.hello.as_ref().filter(|own| own.suites.contains_key(suite))?;
            if !report.suites.contains_key(suite) && report.run.selection != Selection::default() {
                return None;
            }
            let need = (all_cases().filter(|case| case.suite == suite))
                .flat_map(|case| case.scenario.needs(hello))
                .find(|need| feature_key(suite, need.feature) == *key);
            match need {
                Some(need) => need.support(hello, suite).map(|_| "is no longer absent".into()),
                None => Some(format!("names {feature:?}, which no case needs")),
            }
        };
        let keyed = |key: &String, why: Option<String>| Some((key.clone(), why?));
        Self {
            absent: entries.absent.keys().filter_map(|key| keyed(key, of_feature(key))).collect(),
            cases: (entries.cases.iter())
                .filter_map(|(id, known)| keyed(id, of_case(id, known)))
                .collect(),
        }
    }
}

fn outgrown(entries: &Entries, known: &KnownFailure, result: &CaseResult) -> Option<String> {
    match (result.outcome, entries.fit(result)) {
        (Outcome::Passed, _) => Some("now passes".into()),
        (Outcome::Failed, Some(Fit::Holds(_))) => {
            let mended = joined(Comparison::of(&known.checks, result).mended, ", ");
            (!mended.is_empty()).then(|| format!("no longer fails {mended}"))
        }
        _ => None,
    }
}
