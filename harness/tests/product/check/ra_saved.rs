//! A sound passage to edit, and what `check` makes of it.

use std::collections::BTreeSet;

use ra_bench_schemas::digest::canonical_digest;
use serde_json::{Value, json};

use super::saved::{check, merged};
use crate::support::Ran;

pub fn at(minute: u32, second: u32) -> String {
    format!("2031-05-06T10:{minute:02}:{second:02}Z")
}

/// The id's first two characters give the kind.
pub fn artifact(id: &str, created: String, body: Value) -> Value {
    let meta = json!({"meta": {
        "artifact_type": id[..2].to_uppercase(), "artifact_version": "1.0.0", "id": id,
        "correlation_id": "order-1", "created_at": created, "producer": "shop",
    }});
    merged(&meta, body)
}

pub fn mandate(id: &str, patch: Value) -> Value {
    let terms = json!({
        "outcome": "EXECUTE", "authority": {"authority_id": "buyer"}, "policy_versions": ["BUY@1"],
        "proof_requirements": [], "expiry": at(10, 0), "admissible_resources": ["north", "south"],
        "scope": {"actions": ["order"], "objects": ["desk:AB"], "max_cost": 100, "max_side_effects": 1},
    });
    merged(&artifact(id, at(2, 0), terms), patch)
}

pub fn binding(id: &str, mandate: &str) -> Value {
    let body = json!({
        "decision_ref": mandate, "resource": {"id": "north", "class": "shop", "jurisdiction": "NL"},
        "security_context": {
            "context_id": "c", "authority_sources_digest": "a1", "policies_digest": "b2",
            "authority_ceiling_digest": "c3",
        },
    });
    artifact(id, at(3, 0), body)
}

pub fn effect(patch: Value) -> Value {
    merged(&json!({"action": "order", "object": "desk:AB", "cost": 80, "resource": "north"}), patch)
}

pub fn evidence(id: &str, binding: &str, effect: Value) -> Value {
    let body = json!({
        "binding_ref": binding, "execution_claim": {"execution_success": true},
        "observed_effects": [effect], "receipts": [{"receipt": format!("for-{id}")}],
        "evidence_independence": {"producer": "own", "substrate": "own", "auditor": "none"},
    });
    artifact(id, at(4, 0), body)
}

pub fn trust_passage(patch: Value) -> Value {
    let record = json!({
        "passage_id": "order-1", "request_ref": "r0", "need_ref": "r1", "capability_ref": "r2",
        "strategy_ref": "r3", "decision_ref": "r4", "binding_ref": "r5", "evidence_ref": "r6",
        "outcome": "EXECUTE", "policy_versions": ["BUY@1"], "authority_ref": "buyer",
        "timestamps": [at(0, 0)],
    });
    let record = merged(&record, patch);
    merged(
        &record,
        json!({"integrity": {"digest_alg": "sha-256", "digest": canonical_digest(&record)}}),
    )
}

/// An order that a human approved, from R0 to its Trust Passage.
pub fn passage() -> Vec<Value> {
    let packet = json!({
        "question": "Buy the desk?", "decision_owner": "buyer", "contestable": true,
        "options": ["approve", "reject", "revise", "defer"],
        "consequences": [], "uncertainties": [], "provenance": [],
        "scope": {"actions": ["order"], "objects": ["desk:AB"], "max_cost": 100},
    });
    let approved = json!({
        "human_gate": {"required": true, "status": "approved", "approved_at": at(1, 30)},
        "admissibility": {"allowed_resource_classes": ["shop"], "jurisdictions": ["NL"]},
    });
    vec![
        artifact("r0", at(0, 0), json!({})),
        artifact("r1", at(0, 0), json!({})),
        artifact(
            "r2",
            at(0, 0),
            json!({"authority_ceiling": {"actions": ["order"], "max_cost": 500}}),
        ),
        artifact("r3", at(0, 0), json!({})),
        artifact(
            "r4-gate",
            at(1, 0),
            json!({"outcome": "ESCALATE", "human_gate": {"decision_packet": packet}}),
        ),
        mandate("r4", approved),
        binding("r5", "r4"),
        evidence("r6", "r5", effect(json!({}))),
        trust_passage(json!({})),
    ]
}

/// With a merge patch for each id. A null leaves the artifact out.
pub fn edited(documents: Vec<Value>, patches: Value) -> Vec<Value> {
    let edit =
        |document: Value| match document["meta"]["id"].as_str().and_then(|id| patches.get(id)) {
            Some(Value::Null) => None,
            Some(patch) => Some(merged(&document, patch.clone())),
            None => Some(document),
        };
    documents.into_iter().filter_map(edit).collect()
}

pub fn lines<'a>(documents: impl IntoIterator<Item = &'a Value>) -> String {
    documents.into_iter().map(|document| format!("{document}\n")).collect()
}

pub fn check_all(documents: &[Value]) -> Ran {
    check(&Vec::from_iter(documents), &[])
}

impl Ran {
    /// The requirements that have a finding.
    pub fn broken(&self) -> BTreeSet<&str> {
        self.stdout
            .split(": finding [")
            .skip(1)
            .map(|rest| rest.split_once(']').unwrap().0)
            .collect()
    }

    /// No finding, and this left unchecked.
    #[track_caller]
    pub fn doubts(self, requirement: &str) -> Self {
        self.exits(3).says(&format!(": not checked [{requirement}]"))
    }
}
