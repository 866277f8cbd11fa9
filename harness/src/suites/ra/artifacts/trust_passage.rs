//! The Trust Passage Record, against the artifacts that it sums up.

use ra_bench_schemas::digest::canonical_digest;
use ra_bench_schemas::protocol::ra::ArtifactKind::{self, *};
use serde_json::Value;

use super::view::{Checked, View, ensure, id, items, outcome};

pub const REFERENCES: [(&str, ArtifactKind); 7] = [
    ("request_ref", R0),
    ("need_ref", R1),
    ("capability_ref", R2),
    ("strategy_ref", R3),
    ("decision_ref", R4),
    ("binding_ref", R5),
    ("evidence_ref", R6),
];

pub fn references_resolve(view: View) -> Checked {
    let Some(record) = view.all(TrustPassage).last() else { return Ok(()) };
    for (field, kind) in REFERENCES {
        let named = &record[field];
        let right = match view.all(kind) {
            [] => named.is_null() || !matches!(kind, R5 | R6),
            _ => view.with_id(kind, named).is_some(),
        };
        ensure(right, || {
            format!("its {field} is {named}, which is not an {kind} of this passage")
        })?;
    }
    let Some(decision) = view.with_id(R4, &record["decision_ref"]) else { return Ok(()) };
    let latest = view.all(R4).last().filter(|_| !view.is_superseded()).unwrap_or(decision);
    for r4 in [decision, latest] {
        let (own, decided) = (&record["outcome"], &r4["outcome"]);
        ensure(outcome(record) == outcome(r4), || {
            format!("its outcome is {own}, and that of {} is {decided}", id(r4))
        })?;
    }
    items(&decision["policy_versions"]).iter().try_for_each(|policy| {
        ensure(items(&record["policy_versions"]).contains(policy), || {
            format!("its policy_versions lack {policy}")
        })
    })
}

pub fn digest_is_canonical(view: View) -> Checked {
    has_canonical_digest(view.all(TrustPassage).last().ok_or("there is no trust_passage")?)
}

/// Our reading, since the text does not say what the digest covers.
pub fn has_canonical_digest(record: &Value) -> Checked {
    let mut record = record.clone();
    let integrity =
        record.as_object_mut().and_then(|fields| fields.remove("integrity")).unwrap_or_default();
    let (stated, computed) = (&integrity["digest"], canonical_digest(&record));
    let hex = stated.as_str().map(|digest| digest.rsplit(':').next().unwrap_or(digest));
    ensure(hex.is_some_and(|hex| hex.eq_ignore_ascii_case(&computed)), || {
        format!("the digest is {stated}, and the record's is {}", Value::from(computed))
    })
}
