//! The order of the checks. One that would only repeat an earlier problem is not made.

use ra_bench_schemas::protocol::Hello;
use serde_json::Value;

use super::declaration::{self, declared_suites};
use super::diagnosis::{Check, Diagnosis, Problem};
use super::samples;
use super::wiring::{self, Wiring};
use crate::model::{Case, Run, Suite};
use crate::run::judge::skip_reason;
use crate::run::runner::Runner;
use crate::run::witness::WitnessOptions;
use crate::util::text::shortened;

const BLOCKED: &str = "a problem above is in the way";
const ONE_SHOT: &str = "an --exec-once adapter has no `hello` and no JSON-RPC";

pub struct Examination<'a> {
    pub hello: &'a Hello,
    /// The cases that a run would have results for.
    pub cases: &'a [Case],

    /// The suites that the configuration asks for.
    pub wanted: &'a [String],
    pub witness: &'a WitnessOptions,
    /// The harness made up its `hello`, and only a case can reach it.
    pub is_one_shot: bool,
}

struct Notes<'a> {
    announce: &'a mut dyn FnMut(Check),
    problems: usize,
}

impl Notes<'_> {
    /// Whether the check passed.
    fn add(&mut self, name: &str, diagnosis: impl Into<Diagnosis>) -> bool {
        let diagnosis = diagnosis.into();
        let is_sound = diagnosis.is_sound();
        self.problems += usize::from(matches!(diagnosis, Diagnosis::Problem(_)));
        (self.announce)(Check { name: name.into(), diagnosis });
        is_sound
    }

    fn add_all(&mut self, name: &str, diagnoses: Vec<Diagnosis>) {
        for diagnosis in diagnoses {
            self.add(name, diagnosis);
        }
    }

    fn pass_over(&mut self, name: &str, why: &str) {
        self.add(name, Diagnosis::NotChecked(why.into()));
    }
}

impl Examination<'_> {
    /// `announce` hears each check as it is made. The target is shut down at the end.
    pub async fn conduct(&self, runner: Runner, announce: &mut dyn FnMut(Check)) {
        let mut notes = Notes { announce, problems: 0 };
        let is_framed = self.greeting(&runner, &mut notes).await;
        let mut chosen = Vec::new();
        for suite in declared_suites(self.hello) {
            let own = self.cases.iter().filter(|case| case.suite == suite.name);
            let own: Vec<_> = own.cloned().collect();
            if own.is_empty() {
                continue;
            }
            if !is_framed || self.hello.suites[suite.name].spec != suite.spec {
                notes.pass_over(suite.name, BLOCKED);
                continue;
            }
            let before = notes.problems;
            if !self.is_one_shot {
                self.suite(suite, &own, &runner, &mut notes).await;
            }
            match samples::choose(&own, self.hello) {
                _ if notes.problems > before => notes.pass_over(&named(suite, "cases"), BLOCKED),
                none if none.is_empty() => {
                    notes.pass_over(&named(suite, "cases"), "the declared features reach none");
                }
                some => chosen.extend(some),
            }
        }
        let finished = runner.run(&chosen, std::future::pending(), |_| {}).await;
        for suite in declared_suites(self.hello) {
            let played = chosen.iter().zip(finished.records.iter().map(|record| &record.result));
            let own: Vec<_> = played.filter(|(case, _)| case.suite == suite.name).collect();
            if !own.is_empty() {
                notes.add_all(
                    &named(suite, "cases"),
                    samples::diagnose(suite.name, self.hello, &own),
                );
            }
        }
    }

    /// Whether it is worth sending more.
    async fn greeting(&self, runner: &Runner, notes: &mut Notes<'_>) -> bool {
        let Hello { name, version, .. } = self.hello;
        if self.is_one_shot {
            notes.pass_over("handshake", ONE_SHOT);
            return true;
        }
        notes.add(
            "handshake",
            Ok(format!("{} answered `hello`", shortened(&format!("{name} {version}"), 200))),
        );
        notes.add_all("versions", declaration::versions(self.hello));
        let again = declaration::long_hello(runner).await;
        let sent = again.as_ref().unwrap_or(&Value::Null);
        notes.add_all("names", declaration::names(self.hello, sent, self.wanted));
        notes.add("framing", again.map(|_| "a long request that is not ASCII got its reply".into()))
    }

    async fn suite(&self, suite: &Suite, cases: &[Case], runner: &Runner, notes: &mut Notes<'_>) {
        let [errors, sessions, witness, isolation, clock] =
            ["errors", "sessions", "witness", "isolation", "clock"]
                .map(|check| named(suite, check));
        let within_reach = cases.iter().filter(|case| skip_reason(case, self.hello).is_none());
        let from_a_case =
            || within_reach.chain(cases).find_map(|case| case.scenario.opening(Run::Main));
        let Some(opening) = suite.probe.map(|probe| probe.opening()).or_else(from_a_case) else {
            notes.add(&errors, declaration::unknown_method(runner, suite.name, None).await);
            return;
        };

        let mut answer = None;
        let visit = runner.visit(suite.name, opening, async |session| {
            answer = Some(declaration::unknown_method(runner, suite.name, Some(session)).await);
            Ok(session.clone())
        });
        let first = visit.await;
        match (&first, &answer) {
            (Ok(_), _) => {
                notes.add(&sessions, Ok("one was opened and closed".into()));
            }
            // A crash over the unknown method leaves no session to close.
            (Err(_), Some(Err(_))) => notes.pass_over(&sessions, "the next problem is in the way"),
            (Err(cause), _) => {
                let fix = "answer `session.open` and `session.close` with the status `ok`";
                notes.add(&sessions, Err(Problem::caused_by(cause, fix)));
            }
        }
        notes.add(&errors, answer.map_or(Diagnosis::NotChecked(BLOCKED.into()), Into::into));

        let (Ok(first), Some(probe)) = (&first, suite.probe) else {
            let why = if first.is_ok() { "this suite has no probe for it" } else { BLOCKED };
            return [witness, isolation, clock]
                .iter()
                .for_each(|check| notes.pass_over(check, why));
        };
        let (wiring, limits) = (Wiring { runner, suite: suite.name, probe }, &self.hello.limits);
        if let Some(features) = probe.lacks_to_act(self.hello) {
            notes.add(&witness, Diagnosis::needs(features));
            notes.add(&isolation, Diagnosis::needs(features));
        } else if notes.add(&witness, wiring.witness(self.witness, first).await) {
            notes.add(&isolation, wiring.isolation(limits.sessions.get() > 1).await);
        } else {
            notes.pass_over(&isolation, BLOCKED);
        }
        match probe.lacks_to_tell_time(self.hello) {
            Some(features) => notes.add(&clock, Diagnosis::needs(features)),
            None => notes.add(&clock, wiring::check(&wiring, limits).await),
        };
    }
}

fn named(suite: &Suite, check: &str) -> String {
    format!("{} {check}", suite.name)
}
