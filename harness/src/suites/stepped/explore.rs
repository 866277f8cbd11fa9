//! What the stepped suites' generators have in common. A draft is the case itself, but for its names.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::cuts;
use crate::model::generator::{FaultKind, Generator, Reached};
use crate::model::{CaseResult, Finding, Transcript};
use crate::util::random::Random;
use crate::util::text::count;

/// A scenario that has been drawn.
pub struct Drawn {
    pub requirement: &'static str,
    pub steps: Vec<Value>,
    pub has_unusual_values: bool,
}

/// A suite's own part in drawing scenarios.
pub trait StepDrawer: Send + Sync {
    const GOAL: &str;

    fn draw(&self, random: &mut Random) -> Drawn;

    fn reached(&self, transcript: &Transcript) -> BTreeSet<Reached>;

    /// Whether these steps still make a case that `case lint` takes.
    fn asserts_something(_steps: &[Value]) -> bool {
        true
    }
}

pub struct StepGenerator<D>(pub D);

fn steps_of(draft: &Value) -> &[Value] {
    draft["steps"].as_array().map_or(&[], Vec::as_slice)
}

fn with_steps(draft: &Value, steps: Vec<Value>) -> Value {
    let mut changed = draft.clone();
    changed["steps"] = steps.into();
    changed
}

impl<D: StepDrawer> Generator for StepGenerator<D> {
    fn draw(&self, random: &mut Random) -> Value {
        let Drawn { requirement, steps, has_unusual_values } = self.0.draw(random);
        let mut header = json!({"requirements": [requirement]});
        if has_unusual_values {
            header["unusual_values"] = true.into();
        }
        with_steps(&header, steps)
    }

    fn case(&self, draft: &Value) -> Result<Value, String> {
        Ok(with_steps(draft, cuts::renamed(steps_of(draft))))
    }

    fn smaller(&self, draft: &Value) -> Vec<Value> {
        let cuts = cuts::of(steps_of(draft)).into_iter().filter(|cut| D::asserts_something(cut));
        cuts.map(|cut| with_steps(draft, cut)).collect()
    }

    fn size(&self, draft: &Value) -> String {
        count(steps_of(draft).len(), "step")
    }

    fn fault_kind(&self, result: &CaseResult, finding: &Finding) -> FaultKind {
        if let Some(requirement) = finding.requirement.clone() {
            let title = format!("There is {}", finding.expected);
            return FaultKind { name: finding.check.clone(), requirement, title };
        }
        let step = finding.step_name.as_deref().unwrap_or("run");
        let what = finding.check.rsplit('.').next().unwrap_or_default();
        let requirement = result.requirements.first().cloned().unwrap_or_default();
        let title = format!("The {step} step gives the {what} that {requirement} demands");
        FaultKind { name: format!("{step}-{what}"), requirement, title }
    }

    fn goal(&self) -> &'static str {
        D::GOAL
    }

    fn reached(&self, _: &Value, transcript: &Transcript) -> BTreeSet<Reached> {
        self.0.reached(transcript)
    }
}
