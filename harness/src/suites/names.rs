//! The suites and features that a `hello` names, and that this release does not know.

use std::collections::BTreeSet;

use ra_bench_schemas::protocol::Hello;

use super::{ALL, Suite};

/// From 0 to 1: how alike a known name must be to be suggested.
const LIKENESS: f64 = 0.6;

pub struct UnknownName<'a> {
    pub name: &'a str,
    /// A name like it that is known, and that the target does not declare as well.
    pub meant: Option<&'static str>,
}

pub fn unknown_suites(hello: &Hello) -> Vec<UnknownName<'_>> {
    unknown(hello.suites.keys(), ALL.iter().map(|suite| suite.name()).collect())
}

pub fn unknown_features<'a>(hello: &'a Hello, suite: &dyn Suite) -> Vec<UnknownName<'a>> {
    let declared = hello.suites.get(suite.name()).into_iter().flat_map(|own| own.features.keys());
    unknown(declared, suite.features().into_iter().collect())
}

fn unknown<'a>(
    declared: impl Iterator<Item = &'a String>,
    mut known: BTreeSet<&'static str>,
) -> Vec<UnknownName<'a>> {
    let unknown: Vec<_> = declared.filter(|name| !known.remove(name.as_str())).collect();
    unknown.into_iter().map(|name| UnknownName { name, meant: nearest(name, &known) }).collect()
}

/// Besides slips of the pen, a prefix such as `scope.` is often left out or added.
pub fn nearest<'a>(name: &str, known: &BTreeSet<&'a str>) -> Option<&'a str> {
    let stem = |name: &str| name.rsplit('.').next().unwrap_or(name).to_lowercase();
    let likeness = |other: &str| {
        let whole = strsim::normalized_damerau_levenshtein(&name.to_lowercase(), other);
        whole.max(strsim::normalized_damerau_levenshtein(&stem(name), &stem(other)))
    };
    let rated = known.iter().map(|other| (likeness(other), *other));
    let (best, meant) = rated.max_by(|a, b| a.0.total_cmp(&b.0))?;
    (best >= LIKENESS).then_some(meant)
}
