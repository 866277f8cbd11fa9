//! Runs the files in `examples/`. Each entry is a case, what a target does in it, and what the judge
//! has to find:
//!
//! ```yaml
//! a call at more than the mandate's cost:
//!   steps:
//!     - {grant: {max_cost: 5}, as: m}
//!     - {execute: {mandate: $m}, does: [{call: {cost: 6}}, ok]}
//!   failed: [step-2.attempt-within-scope:max_cost]
//! ```
//!
//! `does` lists a step's moves, which `scripted.rs` explains. `in_main` and `in_control` replace it
//! in one run. With none of them, the target does what `usual.rs` says. `hello` is a merge patch for
//! a target that has every feature. An entry with no `failed`, `inconclusive` or `skipped` passes.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::LazyLock;

use ra_bench::corpus::CaseReader;
use ra_bench::model::{Case, CaseResult, Control, Outcome, RunKind, Transcripts};
use ra_bench::run::judge::{judge, skip_reason};
use ra_bench::suites;
use ra_bench_schemas::protocol::Hello;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::scripted::{Moves, play};

static READER: LazyLock<CaseReader> = LazyLock::new(|| CaseReader::new(suites::ALL).unwrap());

#[derive(Default, Deserialize)]
#[serde(default)]
struct Example {
    hello: Map<String, Value>,
    /// The moves for each request of a case that has no `steps`.
    in_main: Vec<Vec<Value>>,
    in_control: Vec<Vec<Value>>,
    /// The moves after the main run's last step.
    after: Vec<Value>,
    failed: BTreeSet<String>,
    inconclusive: BTreeSet<String>,
    skipped: bool,
    #[serde(flatten)]
    case: Map<String, Value>,
}

/// Reads a case that lacks only its title, and perhaps its requirements.
pub fn case(path: &str, mut keys: Value) -> Case {
    let requirement = match path.split('/').next() {
        Some("ra") => "RA-8.scope",
        Some("sgs") => "SGS-001",
        Some("action") => "ACT-2.block",
        _ => "R-1",
    };
    keys["title"] = path.into();
    keys.as_object_mut().unwrap().entry("requirements").or_insert(json!([requirement]));
    let case = READER.read(&format!("{path}.yaml"), format!("{keys:#}"));
    case.unwrap_or_else(|error| panic!("{error}"))
}

pub fn hello(patch: Value) -> Hello {
    let suites = suites::ALL.iter().map(|suite| {
        let features: Value = suite.features.iter().map(|name| (*name, "native")).collect();
        (suite.name, json!({"spec": suite.spec, "features": features}))
    });
    let mut hello = json!({
        "name": "scripted", "version": "1", "protocol": 1, "suites": suites.collect::<Value>(),
        "limits": {"concurrent": true, "clock": "virtual", "clock_tolerance_ms": 0},
    });
    json_patch::merge(&mut hello, &patch);
    serde_json::from_value(hello).unwrap()
}

impl Example {
    /// Takes the moves out of the steps, which leaves a case.
    fn take_moves(&mut self) -> (Moves, Moves) {
        let (mut main, mut control) = (Moves::default(), Moves::default());
        main.by_step.extend((1..).zip(self.in_main.clone()));
        control.by_step.extend((1..).zip(self.in_control.clone()));
        main.after = self.after.clone();
        let steps = self.case.get_mut("steps").and_then(Value::as_array_mut);
        for (number, step) in (1..).zip(steps.into_iter().flatten()) {
            let step = step.as_object_mut().unwrap();
            let in_both = step.shift_remove("does");
            for (moves, key, left_out) in
                [(&mut main, "in_main", "only"), (&mut control, "in_control", "omit")]
            {
                let own = step.shift_remove(key).or(in_both.clone());
                let own = own.map(|own| serde_json::from_value::<Vec<Value>>(own).unwrap());
                if step.contains_key("release") || step.contains_key("wait") {
                    let is_played = step.get("control").is_none_or(|word| word != left_out);
                    moves.at_pauses.extend(is_played.then(|| own.unwrap_or_default()));
                } else {
                    moves.by_step.extend(own.map(|own| (number, own)));
                }
            }
        }
        (main, control)
    }

    fn judge(&mut self, suite: &str, name: &str) -> CaseResult {
        let (main, control) = self.take_moves();
        let case = case(&format!("{suite}/{name}"), self.case.clone().into());
        let hello = hello(self.hello.clone().into());
        if let Some(skip) = skip_reason(&case, &hello) {
            return CaseResult::skipped(&case, skip);
        }
        let transcripts = Transcripts {
            main: play(&case, RunKind::Main, &hello, main),
            control: (case.scenario.control() != Control::None)
                .then(|| play(&case, RunKind::Control, &hello, control)),
        };
        judge(&case, &hello, &transcripts)
    }

    fn agrees_with(&self, result: &CaseResult) -> bool {
        let names = |outcome| {
            let findings = result.findings.iter().filter(|finding| finding.outcome == outcome);
            findings.map(|finding| finding.name()).collect::<BTreeSet<_>>()
        };
        let outcome = match () {
            () if !self.failed.is_empty() => Outcome::Failed,
            () if !self.inconclusive.is_empty() => Outcome::Inconclusive,
            () if self.skipped => Outcome::Skipped,
            () => Outcome::Passed,
        };
        result.outcome == outcome
            && names(Outcome::Failed) == self.failed
            && names(Outcome::Inconclusive) == self.inconclusive
    }
}

/// All that a user would read about the result.
fn in_words(name: &str, result: &CaseResult) -> String {
    let mut words = format!("{name}: {}\n", result.outcome);
    if let Some(skip) = &result.skip {
        let cost = if skip.optional { "at no cost" } else { "at a cost" };
        writeln!(words, "  {cost}, for {:?}: {}", skip.features, skip.reason).unwrap();
    }
    if !result.adapter_features.is_empty() {
        writeln!(words, "  the adapter supplied {:?}", result.adapter_features).unwrap();
    }
    for finding in &result.findings {
        let mut heading = format!("{} {}", finding.outcome, finding.name());
        heading.extend(finding.step_name.as_ref().map(|step| format!(" ({step})")));
        heading.extend(finding.event.map(|event| format!(", at event {event}")));
        heading.extend(finding.requirement.as_ref().map(|id| format!(", against {id}")));
        writeln!(words, "  {heading}\n    expected {}", finding.expected).unwrap();
        writeln!(words, "    seen {}", finding.seen).unwrap();
        words.extend(finding.fix.as_ref().map(|fix| format!("    fix {fix}\n")));
        let diff = finding.diff.iter().flat_map(|diff| diff.lines());
        words.extend(diff.map(|line| format!("    | {line}\n")));
    }
    words
}

fn check(suite: &str, file: &str, text: &str) {
    let examples: Map<String, Value> = serde_saphyr::from_str(text).unwrap();
    let (mut messages, mut wrong) = (String::new(), String::new());
    for (name, example) in examples {
        let mut example = Example::deserialize(example).unwrap();
        let result = example.judge(suite, &name);
        if !example.agrees_with(&result) {
            wrong += &in_words(&name, &result);
        }
        if result.outcome != Outcome::Passed || !result.adapter_features.is_empty() {
            messages += &in_words(&name, &result);
        }
    }
    assert!(wrong.is_empty(), "these are judged otherwise than {file}.yaml says:\n{wrong}");
    insta::assert_snapshot!(file, messages);
}

macro_rules! files {
    ($($suite:literal: $($file:ident),*;)*) => {$($(
        #[test]
        fn $file() {
            let text = include_str!(concat!("examples/", stringify!($file), ".yaml"));
            check($suite, stringify!($file), text);
        }
    )*)*};
}

files! {
    "ra": stepped, ra_calls, ra_mandates, ra_gates, ra_artifacts, ra_attribution, ra_expectations, ra_races, ra_needs, ra_latitude;
    "sgs": sgs_invariants, sgs_expectations;
    "action": action_invariants, action_expectations;
    "cwa": cwa;
}
