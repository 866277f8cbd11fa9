use std::collections::BTreeSet;

use ra_bench_schemas::protocol::Hello;
use ra_bench_schemas::protocol::ra::{Feature, World};
use serde_json::{Value, json};

use super::script::Script;
use super::{coverage, cuts, probe, walk};
use crate::model::generator::{Generator, Landmark, Symptom};
use crate::model::{CaseResult, Finding, Transcript};
use crate::suites::ra::artifacts::items;
use crate::suites::ra::ledger::Ledger;
use crate::suites::ra::needs::declares;
use crate::util::random::Dice;
use crate::util::text::count;
use crate::util::yaml::Document;

const RUNS_FOR_EACH_PROBE: usize = 6;

/// A draft is the case itself, but for its names.
pub struct RaGenerator {
    target: Hello,
    world: World,
}

impl RaGenerator {
    pub fn new(target: &Hello, world: &Document) -> Result<Self, String> {
        let openers = [Feature::Grant, Feature::Submit, Feature::Propose];
        if !openers.into_iter().any(|feature| declares(target, feature)) {
            return Err("the target declares none of grant, submit and propose".into());
        }
        let world = world.root().decode().map_err(|error| error.to_string())?;
        Ok(Self { target: target.clone(), world })
    }
}

impl Generator for RaGenerator {
    fn draw(&self, dice: &mut Dice) -> Value {
        if dice.one_in(RUNS_FOR_EACH_PROBE) {
            let mut script = Script::new(dice, &self.target, &self.world);
            if let Some(requirement) = probe::draw(&mut script) {
                return json!({"requirements": [requirement], "steps": script.steps});
            }
        }
        let mut script = Script::new(dice, &self.target, &self.world);
        walk::draw(&mut script);
        json!({"requirements": ["RA-3.mandate"], "steps": script.steps})
    }

    fn case(&self, draft: &Value) -> Result<Value, String> {
        let steps = cuts::renamed(items(&draft["steps"]));
        Ok(json!({"requirements": draft["requirements"], "steps": steps}))
    }

    fn smaller(&self, draft: &Value) -> Vec<Value> {
        let with = |steps| json!({"requirements": draft["requirements"], "steps": steps});
        cuts::of(items(&draft["steps"])).into_iter().map(with).collect()
    }

    fn size(&self, draft: &Value) -> String {
        count(items(&draft["steps"]).len(), "step")
    }

    fn symptom(&self, result: &CaseResult, finding: &Finding) -> Symptom {
        if let Some(requirement) = finding.requirement.clone() {
            let title = format!("There is {}", finding.expected);
            return Symptom { name: finding.check.clone(), requirement, title };
        }
        let step = finding.step_name.as_deref().unwrap_or("run");
        let what = finding.check.rsplit('.').next().unwrap_or_default();
        let requirement = result.requirements.first().cloned().unwrap_or_default();
        let title = format!("The {step} step gives the {what} that {requirement} demands");
        Symptom { name: format!("{step}-{what}"), requirement, title }
    }

    fn goal(&self) -> &'static str {
        "an effect"
    }

    fn reached(&self, _: &Value, transcript: &Transcript) -> BTreeSet<Landmark> {
        coverage::of(&Ledger::of(transcript, &self.target.limits))
    }
}
