//! Whether `hello` has the right versions and names, and whether messages get through whole.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use ra_bench_schemas::protocol::{self, Hello, INPUT_PREFIX, Limits};
use serde_json::{Value, json};

use super::diagnosis::{Diagnosis, Problem};
use crate::model::{Suite, nearest};
use crate::run::runner::{Runner, TargetSession};
use crate::suites;
use crate::util::text::{count, excerpt, joined, shortened};

const LONGEST_NAME: usize = 80;

pub fn declared_suites(hello: &Hello) -> impl Iterator<Item = &'static Suite> {
    suites::ALL.iter().filter(|suite| hello.suites.contains_key(suite.name))
}

pub fn versions(hello: &Hello) -> Vec<Diagnosis> {
    let wrong = declared_suites(hello).filter_map(|suite| {
        let (name, ours, theirs) = (suite.name, suite.spec, &hello.suites[suite.name].spec);
        (theirs != ours).then(|| {
            Problem::new(
                format!(
                    "{name} is declared with the spec {theirs:?}, so its cases are all skipped"
                ),
                format!("this release tests {ours:?}: declare that, if the target implements it"),
            )
        })
    });
    let specs = declared_suites(hello).map(|suite| format!("{} {}", suite.name, suite.spec));
    let all = [format!("protocol {}", protocol::VERSION)].into_iter().chain(specs);
    problems_or(wrong.collect(), joined(all, ", "))
}

/// `sent` is the reply as it came, if it is at hand. `wanted` are the configuration's suites.
pub fn names(hello: &Hello, sent: &Value, wanted: &[String]) -> Vec<Diagnosis> {
    let suite_names = suites::ALL.iter().map(|suite| suite.name).collect();
    let mut problems = unknown("suite", hello.suites.keys(), &suite_names);
    let mut features = 0;
    for suite in declared_suites(hello) {
        let declared = hello.suites[suite.name].features.keys();
        features += declared.clone().filter(|name| !name.starts_with(INPUT_PREFIX)).count();
        let kind = format!("{} feature", suite.name);
        problems.extend(unknown(&kind, declared, &suite.features.iter().copied().collect()));
    }
    let every_limit = json!(Limits {
        requests_per_second: Some(NonZeroU32::MIN),
        min_lifetime_s: 1,
        min_cost_cents: 1,
        ..Limits::default()
    });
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

const AWKWARD_TEXT: &str = "é→語🙂\u{2028}\n\"\\ ";
/// Makes a request of about 20 kB, which is more than a usual read buffer holds.
const REPEATS: usize = 1000;

/// A second request also shows whatever came after the first reply. Gives the reply as it came.
pub async fn long_hello(runner: &Runner) -> Result<Value, Problem> {
    let params = json!({"protocol": protocol::VERSION, "padding": AWKWARD_TEXT.repeat(REPEATS)});
    runner.ask(None, "hello", params).await.flatten().map_err(|error| {
        Problem::caused_by(
            &error.while_doing("a second `hello`, with a long unknown field that is not ASCII: "),
            "answer requests in a loop, read each one whole and as UTF-8, and ignore unknown fields",
        )
    })
}

/// An adapter that turns whatever goes wrong into a refusal would pass cases for nothing.
pub async fn unknown_method(
    runner: &Runner,
    suite: &str,
    session: Option<&TargetSession>,
) -> Result<String, Problem> {
    let method = format!("{suite}.no_such_method");
    let fix = "answer whatever is unexpected with a JSON-RPC error, and keep `refused` for the target's own decisions";
    match runner.ask(session, &method, json!({})).await {
        Ok(Err(_)) => Ok("an unknown method gets an error, not a refusal".into()),
        Ok(Ok(reply)) => {
            let reply = excerpt(reply.to_string().as_bytes());
            Err(Problem::new(format!("{method} was answered {reply}"), fix))
        }
        Err(error) => Err(Problem::caused_by(&error.while_doing(&format!("{method}: ")), fix)),
    }
}
