//! What an R6 claims, against what it observed.

use std::collections::HashSet;

use serde_json::Value;

use super::artifact::Artifact;
use super::effects::provider_receipts;
use super::remarks::Remarks;
use crate::suites::ra::artifacts::items;

const SUCCESS: &str = "/execution_claim/execution_success";
const INFERRED: &str = "RA-10.1.no-inferred-success";
const FALSIFIED: &str = "RA-14.evidence-falsification";

/// `effects` is how many the R6 records.
pub fn check(evidence: &Artifact, effects: usize, remarks: &mut Remarks) {
    if provider_receipts(evidence).collect::<HashSet<_>>().len() > effects {
        let why =
            "there are more providers' receipts than effects, so one may have gone unrecorded";
        remarks.unchecked(evidence, FALSIFIED, "/receipts", why);
    }
    let claim = &evidence.value["execution_claim"];
    match (claim["execution_success"].as_bool(), items(&evidence.value["observed_effects"])) {
        (Some(true), []) => {
            let mut proofs =
                ["receipts", "attestations"].iter().flat_map(|field| items(&evidence.value[field]));
            if proofs.any(may_show_an_effect) {
                let why =
                    "success rests on receipts or attestations alone, with no observed effect";
                remarks.unchecked(evidence, INFERRED, SUCCESS, why);
            } else {
                let what = "success is claimed with no observed effect and no provider's receipt";
                remarks.finding(evidence, INFERRED, SUCCESS, what);
            }
        }
        (Some(true), observed) => {
            let shows = |effect: &Value| {
                ["action", "object"].iter().all(|field| agree(claim, effect, field))
            };
            if !observed.iter().any(shows) {
                let what = "no observed effect is of the action and object that it claims";
                remarks.finding(evidence, INFERRED, "/execution_claim", what);
            }
            // A claim about several effects may sum them up.
            let [effect] = observed else { return };
            for field in ["cost", "resource"].iter().filter(|field| !agree(claim, effect, field)) {
                let what = format!("it claims {}, and observed {}", claim[field], effect[field]);
                remarks.finding(evidence, FALSIFIED, &format!("/execution_claim/{field}"), what);
            }
        }
        (Some(false), [_, ..]) => {
            let why =
                "failure is claimed beside an observed effect: a partial failure, or a denial";
            remarks.unchecked(evidence, FALSIFIED, SUCCESS, why);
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
