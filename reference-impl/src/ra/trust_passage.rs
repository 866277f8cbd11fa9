//! The Trust Passage Record. Verifying one takes no execution component.

use ra_bench_schemas::digest::canonical_digest;
use ra_bench_schemas::protocol::ra::ArtifactKind::*;
use serde_json::{Value, json};

use super::model::{Passage, Refusal};
use super::rules::require;

pub fn of(passage: &Passage) -> Value {
    let latest = |kind| passage.artifacts.get(&kind).and_then(|all| all.last());
    let id = |kind| latest(kind).map(|artifact| &artifact["meta"]["id"]);
    let decision = latest(R4).unwrap_or(&Value::Null);
    let stages = [R0, R1, R2, R3, R4, R5, R6].into_iter().filter_map(latest);
    let mut record = json!({
        "passage_id": passage.id,
        "request_ref": id(R0),
        "need_ref": id(R1),
        "capability_ref": id(R2),
        "strategy_ref": id(R3),
        "decision_ref": id(R4),
        "binding_ref": id(R5),
        "evidence_ref": id(R6),
        "outcome": decision["outcome"],
        "policy_versions": decision["policy_versions"],
        "authority_ref": decision["authority"]["authority_id"],
        "timestamps": stages.map(|artifact| &artifact["meta"]["created_at"]).collect::<Vec<_>>(),
    });
    record["integrity"] = integrity_of(&record);
    record
}

/// Anyone can compute a digest, so it also has to be one that was given out here.
pub fn verify(mut record: Value, is_ours: impl Fn(&Value) -> bool) -> Result<(), Refusal> {
    let stated = record.as_object_mut().and_then(|fields| fields.remove("integrity"));
    let real = integrity_of(&record);
    require(stated.as_ref() == Some(&real), "the record does not match its digest")?;
    require(is_ours(&real["digest"]), "the record was not issued here")
}

fn integrity_of(record: &Value) -> Value {
    json!({"digest_alg": "sha-256", "digest": canonical_digest(record)})
}
