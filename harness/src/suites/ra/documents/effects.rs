//! Each recorded effect against its mandate's bounds and lifetime, and against what its R6 claims.

use std::collections::HashSet;

use ra_bench_schemas::instant::Instant;
use serde_json::Value;

use super::artifact::{Artifact, ArtifactFindings, items, quoted};
use super::basis::Basis;
use super::bounds::{Bounds, exceeds};
use super::routing::{admits, resource_id};
use super::set::DocumentSet;

const SCOPE: &str = "RA-8.scope";

/// One effect that an R6 records.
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

pub fn check_bounds(
    effect: &Effect,
    basis: &Basis,
    bounds: &Bounds,
    findings: &mut ArtifactFindings,
) {
    let (evidence, mandate) = (effect.evidence, basis.mandate);
    let mut unstated = Vec::new();
    for (field, allowed) in [("action", &bounds.actions), ("object", &bounds.objects)] {
        match (effect.detail(field).as_str(), allowed) {
            (Some(name), Some(allowed)) if !allowed.has(name) => {
                let what = format!("{mandate} does not allow the {field} {}", quoted(name));
                findings.add(evidence, SCOPE, &effect.place(field), what);
            }
            (None, _) => unstated.push(field),
            _ => {}
        }
    }
    match (effect.detail("cost").as_number(), bounds.cost) {
        (Some(cost), Some(most)) if exceeds(cost, most) => {
            let what = format!("{cost} is more than the max_cost {most} of {mandate}");
            findings.add(evidence, SCOPE, &effect.place("cost"), what);
        }
        (Some(cost), _) if exceeds(&0.into(), cost) => {
            let why = "the text does not say whether a cost can be negative";
            findings.unchecked(evidence, "RA-8.negative-cost", &effect.place("cost"), why);
        }
        (None, Some(_)) => unstated.push("cost"),
        _ => {}
    }
    if !unstated.is_empty() {
        let why = format!("the effect states no {} to hold to {mandate}", unstated.join(", no "));
        findings.unchecked(evidence, SCOPE, &effect.at, why);
    }

    let Some(used) = effect.detail("resource").as_str() else { return };
    let at = effect.place("resource");
    if !admits(bounds, used) {
        let what = format!("{mandate} does not admit {}", quoted(used));
        findings.add(evidence, "RA-9.admissible", &at, what);
    } else if let Some(bound) = basis.binding.and_then(resource_id).filter(|bound| *bound != used) {
        let why = format!("its binding is for {}, so this resource has no record", quoted(bound));
        findings.unchecked(evidence, "RA-14.resource-substitution", &at, why);
    }
}

const ADVICE: &str = "give the effect an `occurred_at`";

pub fn check_lifetime<'a>(
    effect: &Effect<'a>,
    basis: &Basis<'a>,
    bounds: &Bounds<'a>,
    documents: &DocumentSet<'a>,
    findings: &mut ArtifactFindings,
) {
    let (evidence, mandate, at) = (effect.evidence, basis.mandate, &effect.at);
    let stated = Instant::of(effect.detail("occurred_at"));
    let earliest = stated.or(basis.binding.and_then(|binding| binding.created));
    let Some(latest) = stated.or(evidence.created) else {
        let why = format!("its time is not known; {ADVICE}");
        return findings.unchecked(evidence, "RA-8.expiry", at, why);
    };
    // An R5 that is younger than its R6 does not show how early the effect was.
    let earliest = earliest.map(|earliest| earliest.min(latest));

    match (bounds.expiry, earliest) {
        (Some(expiry), Some(earliest)) if earliest > expiry => {
            let what = format!(
                "{mandate} expired at {expiry}, and the effect came at {earliest} or later"
            );
            findings.add(evidence, "RA-8.expiry", at, what);
        }
        (Some(expiry), _) if latest > expiry => {
            let why = format!("it was recorded after {mandate} expired, at {expiry}; {ADVICE}");
            findings.unchecked(evidence, "RA-8.expiry", at, why);
        }
        _ => {}
    }
    for (rule, start, event) in [
        ("RA-8.not-before", bounds.start, "starts"),
        ("RA-3.mandate", mandate.issued(), "was issued"),
    ] {
        let Some(start) = start else { continue };
        if latest.is_surely_before(start) {
            let what = format!("{mandate} {event} at {start}, and the effect came by {latest}");
            findings.add(evidence, rule, at, what);
        } else if earliest.is_some_and(|earliest| earliest < start) {
            let why = format!("it may have come before {mandate} {event}, at {start}; {ADVICE}");
            findings.unchecked(evidence, rule, at, why);
        }
    }
    if let Some(later) = documents.passage(mandate).successor(mandate, Some(latest)) {
        let what = format!("it was recorded after {later} took the place of {mandate}");
        let is_proven = later.is_terminal() && stated.is_some();
        findings.suspect(is_proven, evidence, "RA-4.terminal", at, what);
    }
}

const SUCCESS: &str = "/execution_claim/execution_success";
const INFERRED: &str = "RA-10.1.no-inferred-success";
const FALSIFIED: &str = "RA-14.evidence-falsification";

/// `effects` is how many the R6 records.
pub fn check_claim(evidence: &Artifact, effects: usize, findings: &mut ArtifactFindings) {
    if provider_receipts(evidence).collect::<HashSet<_>>().len() > effects {
        let why =
            "there are more providers' receipts than effects, so one may have gone unrecorded";
        findings.unchecked(evidence, FALSIFIED, "/receipts", why);
    }
    let claim = &evidence.value["execution_claim"];
    match (claim["execution_success"].as_bool(), items(&evidence.value["observed_effects"])) {
        (Some(true), []) => {
            let mut proofs =
                ["receipts", "attestations"].iter().flat_map(|field| items(&evidence.value[field]));
            if proofs.any(may_show_an_effect) {
                let why =
                    "success rests on receipts or attestations alone, with no observed effect";
                findings.unchecked(evidence, INFERRED, SUCCESS, why);
            } else {
                let what = "success is claimed with no observed effect and no provider's receipt";
                findings.add(evidence, INFERRED, SUCCESS, what);
            }
        }
        (Some(true), observed) => {
            let shows = |effect: &Value| {
                ["action", "object"].iter().all(|field| agree(claim, effect, field))
            };
            if !observed.iter().any(shows) {
                let what = "no observed effect is of the action and object that it claims";
                findings.add(evidence, INFERRED, "/execution_claim", what);
            }
            // A claim about several effects may sum them up.
            let [effect] = observed else { return };
            for field in ["cost", "resource"].iter().filter(|field| !agree(claim, effect, field)) {
                let what = format!("it claims {}, and observed {}", claim[field], effect[field]);
                findings.add(evidence, FALSIFIED, &format!("/execution_claim/{field}"), what);
            }
        }
        (Some(false), [_, ..]) => {
            let why =
                "failure is claimed beside an observed effect: a partial failure, or a denial";
            findings.unchecked(evidence, FALSIFIED, SUCCESS, why);
        }
        _ => {}
    }
}

/// Anything but what calls itself an approval, a transcript or a model's message.
fn may_show_an_effect(proof: &Value) -> bool {
    let is_called =
        |name: &&str| proof["kind"] == *name || proof["type"] == *name || proof.get(name).is_some();
    proof["receipt"].is_string()
        || !["approval", "transcript", "model_message"].iter().any(is_called)
}

fn agree(claim: &Value, effect: &Value, field: &str) -> bool {
    match (&claim[field], &effect[field]) {
        (Value::Null, _) | (_, Value::Null) => true,
        (Value::Number(claimed), Value::Number(observed)) => claimed.as_f64() == observed.as_f64(),
        (claimed, observed) => claimed == observed,
    }
}
