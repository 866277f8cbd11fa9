//! What a baseline says, and which results that covers.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::judge::{CaseResult, Finding, Outcome};
use crate::text::joined;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Entries {
    /// By `suite/feature`: why the target does without it.
    pub absent: BTreeMap<String, Reason>,
    /// By case id.
    pub cases: BTreeMap<String, KnownFailure>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a table with `reason` and `checks`")]
pub struct KnownFailure {
    pub reason: Reason,
    /// The names of the findings: `step-N.CHECK`, then any `:FIELD`. Those of the control run start
    /// with `control/`.
    pub checks: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Reason(pub String);

impl TryFrom<String> for Reason {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.trim().is_empty() { Err("an entry needs a reason") } else { Ok(Self(text)) }
    }
}

pub enum Fit<'a> {
    /// With the reason.
    Holds(String),
    /// The case has an entry, which does not name these.
    Beyond(Vec<&'a Finding>),
}

/// A result's findings against the names of those that are known.
pub struct Comparison<'a, 'b> {
    pub unnamed: Vec<&'a Finding>,
    /// The names that stand for no finding.
    pub mended: Vec<&'b String>,
}

impl<'a, 'b> Comparison<'a, 'b> {
    /// A name may leave out the field, or the step too. It then stands for one finding and no more.
    pub fn of(known: &'b BTreeSet<String>, result: &'a CaseResult) -> Self {
        let (mut unnamed, mut mended) = (Vec::from_iter(&result.findings), Vec::from_iter(known));
        for spelling in [Finding::name, Finding::name_without_field, Finding::short_name] {
            mended.retain(|name| {
                let meant = unnamed.iter().filter(|found| spelling(found) == **name);
                let meant: BTreeSet<_> = meant.map(|found| found.name()).collect();
                unnamed.retain(|found| meant.len() > 1 || !meant.contains(&found.name()));
                meant.is_empty()
            });
        }
        Self { unnamed, mended }
    }
}

impl Entries {
    /// None if no entry applies. None ever does to an inconclusive result.
    pub fn fit<'a>(&self, result: &'a CaseResult) -> Option<Fit<'a>> {
        if result.outcome == Outcome::Failed {
            let known = self.cases.get(&result.id)?;
            return Some(match Comparison::of(&known.checks, result).unnamed {
                new if new.is_empty() => Fit::Holds(known.reason.0.clone()),
                new => Fit::Beyond(new),
            });
        }
        let features = &result.skip.as_ref().filter(|skip| !skip.features.is_empty())?.features;
        let reason = |feature| Some(&self.absent.get(&feature_key(&result.suite, feature))?.0);
        let reasons: BTreeSet<_> =
            features.iter().map(|name| reason(name.as_str())).collect::<Option<_>>()?;
        Some(Fit::Holds(joined(reasons, "; ")))
    }
}

pub(super) fn feature_key(suite: &str, feature: &str) -> String {
    format!("{suite}/{feature}")
}

pub fn names_of(result: &CaseResult) -> BTreeSet<String> {
    result.findings.iter().map(Finding::name).collect()
}
