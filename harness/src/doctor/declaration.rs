//! What `hello` says: its versions and its names.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use ra_bench_schemas::protocol::{self, Hello, Limits};
use serde_json::{Value, json};

use super::{Diagnosis, Problem};
use crate::suites::{self, Suite, nearest};
use crate::text::{count, joined, shortened};

const LONGEST_NAME: usize = 80;

pub fn declared_suites(hello: &Hello) -> impl Iterator<Item = &'static dyn Suite> {
    suites::ALL.iter().copied().filter(|suite| hello.suites.contains_key(suite.name()))
}

pub fn versions(hello: &Hello) -> Vec<Diagnosis> {
    let wrong = declared_suites(hello).filter_map(|suite| {
        let (name, ours, theirs) = (suite.name(), suite.spec(), &hello.suites[suite.name()].spec);
        (theirs != ours).then(|| {
            Problem::new(
                format!(
                    "{name} is declared with the spec {theirs:?}, so its cases are all skipped"
                ),
                format!("this release tests {ours:?}: declare that, if the target implements it"),
            )
        })
    });
    let specs = declared_suites(hello).map(|suite| format!("{} {}", suite.name(), suite.spec()));
    let all = [format!("protocol {}", protocol::VERSION)].into_iter().chain(specs);
    problems_or(wrong.collect(), joined(all, ", "))
}

/// `sent` is the reply as it came, if it is at hand. `wanted` are the configuration's suites.
pub fn names(hello: &Hello, sent: &Value, wanted: &[String]) -> Vec<Diagnosis> {
    let suite_names = suites::ALL.iter().map(|suite| suite.name()).collect();
    let mut problems = unknown("suite", hello.suites.keys(), &suite_names);
    let mut features = 0;
    for suite in declared_suites(hello) {
        let declared = hello.suites[suite.name()].features.keys();
        features += declared.len();
        let kind = format!("{} feature", suite.name());
        problems.extend(unknown(&kind, declared, &suite.features().into_iter().collect()));
    }
    let every_limit =
        json!(Limits { requests_per_second: Some(NonZeroU32::MIN), ..Limits::default() });
    let limit_names = keys(&every_limit).map(String::as_str).collect();
    problems.extend(unknown("limit", keys(&sent["limits"]), &limit_names));

    if hello.suites.is_empty() {
        let fix = format!("put one of {} under `suites` in `hello`", joined(&suite_names, ", "));
        problems.push(Problem::new("the target declares no suite", fix));
    }
    problems.extend(wanted.iter().filter(|name| !hello.suites.contains_key(*name)).map(|name| {
        Problem::new(
            format!(
                "the configuration asks for the suite {name}, which the target does not declare"
            ),
            "declare it in `hello`, or take it out of `suites` in the configuration",
        )
    }));
    let suites = count(hello.suites.len(), "suite");
    problems_or(problems, format!("{suites} and {}, none unknown", count(features, "feature")))
}

fn keys(object: &Value) -> impl Iterator<Item = &String> {
    object.as_object().into_iter().flat_map(|entries| entries.keys())
}

fn unknown<'a>(
    kind: &str,
    declared: impl Iterator<Item = &'a String>,
    known: &BTreeSet<&str>,
) -> Vec<Problem> {
    let problem = |name: &String| {
        let name = shortened(name, LONGEST_NAME);
        let fix = match nearest(&name, known) {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => format!("take it out of `hello`, or use one of {}", joined(known, ", ")),
        };
        Problem::new(format!("unknown {kind} `{name}`"), fix)
    };
    declared.filter(|name| !known.contains(name.as_str())).map(problem).collect()
}

fn problems_or(problems: Vec<Problem>, sound: String) -> Vec<Diagnosis> {
    match problems.is_empty() {
        true => vec![Diagnosis::Sound(sound)],
        false => problems.into_iter().map(Diagnosis::Problem).collect(),
    }
}
