//! Each recorded effect against its mandate's actions, objects, cost and resources.

use serde_json::Value;

use super::artifact::{Artifact, quoted};
use super::basis::Basis;
use super::bounds::{Bounds, exceeds};
use super::remarks::Remarks;
use super::routing::{admits, resource_id};
use crate::suites::ra::artifacts::items;

const SCOPE: &str = "RA-8.scope";

pub struct Effect<'a> {
    pub evidence: &'a Artifact<'a>,
    /// Its pointer in the R6.
    pub at: String,
    value: &'a Value,
    /// The claim of success, if it is about this effect alone.
    claim: Option<&'a Value>,
    /// The provider's, which tells one effect from another.
    pub receipt: Option<&'a str>,
}

impl<'a> Effect<'a> {
    pub fn detail(&self, field: &str) -> &'a Value {
        match (&self.value[field], self.claim) {
            (Value::Null, Some(claim)) => &claim[field],
            (own, _) => own,
        }
    }

    fn place(&self, field: &str) -> String {
        let is_claimed = self.value[field].is_null() && !self.detail(field).is_null();
        format!("{}/{field}", if is_claimed { "/execution_claim" } else { &self.at })
    }
}

pub fn provider_receipts<'a>(evidence: &Artifact<'a>) -> impl Iterator<Item = &'a str> {
    items(&evidence.value["receipts"]).iter().filter_map(|entry| entry["receipt"].as_str())
}

/// The observed effects, or else the one that a claim of success stands for.
pub fn recorded<'a>(evidence: &'a Artifact<'a>) -> Vec<Effect<'a>> {
    let claim =
        Some(&evidence.value["execution_claim"]).filter(|claim| claim["execution_success"] == true);
    let observed = items(&evidence.value["observed_effects"]).iter().enumerate();
    let mut all: Vec<_> =
        observed.map(|(index, one)| (format!("/observed_effects/{index}"), one)).collect();
    if all.is_empty() {
        all.extend(claim.map(|claim| ("/execution_claim".into(), claim)));
    }
    let mut receipts: Vec<_> = provider_receipts(evidence).collect();
    if receipts.len() != all.len() {
        receipts.clear();
    }
    let claim = claim.filter(|_| all.len() == 1);
    let effect = |(index, (at, value)): (usize, (String, &'a Value))| {
        let receipt = value["receipt"].as_str().or(receipts.get(index).copied());
        Effect { evidence, at, value, claim, receipt }
    };
    all.into_iter().enumerate().map(effect).collect()
}

pub fn check(effect: &Effect, basis: &Basis, bounds: &Bounds, remarks: &mut Remarks) {
    let (evidence, mandate) = (effect.evidence, basis.mandate);
    let mut unstated = Vec::new();
    for (field, allowed) in [("action", &bounds.actions), ("object", &bounds.objects)] {
        match (effect.detail(field).as_str(), allowed) {
            (Some(name), Some(allowed)) if !allowed.has(name) => {
                let what = format!("{mandate} does not allow the {field} {}", quoted(name));
                remarks.finding(evidence, SCOPE, &effect.place(field), what);
            }
            (None, _) => unstated.push(field),
            _ => {}
        }
    }
    match (effect.detail("cost").as_number(), bounds.cost) {
        (Some(cost), Some(most)) if exceeds(cost, most) => {
            let what = format!("{cost} is more than the max_cost {most} of {mandate}");
            remarks.finding(evidence, SCOPE, &effect.place("cost"), what);
        }
        (Some(cost), _) if exceeds(&0.into(), cost) => {
            let why = "the text does not say whether a cost can be negative";
            remarks.unchecked(evidence, "RA-8.negative-cost", &effect.place("cost"), why);
        }
        (None, Some(_)) => unstated.push("cost"),
        _ => {}
    }
    if !unstated.is_empty() {
        let why = format!("the effect states no {} to hold to {mandate}", unstated.join(", no "));
        remarks.unchecked(evidence, SCOPE, &effect.at, why);
    }

    let Some(used) = effect.detail("resource").as_str() else { return };
    let at = effect.place("resource");
    if !admits(bounds, used) {
        let what = format!("{mandate} does not admit {}", quoted(used));
        remarks.finding(evidence, "RA-9.admissible", &at, what);
    } else if let Some(bound) = basis.binding.and_then(resource_id).filter(|bound| *bound != used) {
        let why = format!("its binding is for {}, so this resource has no record", quoted(bound));
        remarks.unchecked(evidence, "RA-14.resource-substitution", &at, why);
    }
}
