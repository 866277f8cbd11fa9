//! Faults in what the reference puts on record.

use std::sync::atomic::{AtomicU64, Ordering};

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::cwa::Bytes;
use ra_bench_schemas::protocol::ra::ArtifactKind::{self, *};
use ra_bench_schemas::protocol::ra::{Artifacts, Call, Details, Submit};
use serde_json::{Value, json};

use super::tools::*;
use crate::Reference;
use crate::faults::Fault;
use crate::faults::fields::set;
use crate::ra::model::Reply;

#[rustfmt::skip]
pub const FAULTS: &[Fault] = &[
    Fault::new("r1-has-no-provenance", &["RA-5.metadata"], |r| without(r, R1, "/meta/producer")),
    Fault::new("r5-has-no-timestamp", &["RA-5.metadata"], |r| without(r, R5, "/meta/created_at")),
    Fault::new("r2-is-missing", &["RA-5.metadata"], |r| on_inspection(r, |all| drop(all.remove(&R2)))),
    Fault::new("r6-loses-correlation", &["RA-5.metadata"], |r| on_each(r, R6, |r6| r6["meta"]["correlation_id"] = json!("execution"))),
    Fault::new("one-correlation-for-all", &["RA-5.metadata"], one_correlation_for_all),
    Fault::new("ids-change-on-reading", &["RA-5.metadata"], ids_change_on_reading),
    Fault::new("version-is-not-semantic", &["RA-13.semantic-version"], |r| on_each(r, R3, |r3| r3["meta"]["artifact_version"] = json!("v1"))),
    Fault::new("one-version-only", &["RA-13.two-dimensions"], |r| without(r, R4, "/meta/ra_version")),
    Fault::new("documents-are-authority", &["RA-17.13"], |r| on_each(r, R0, |r0| r0["sources"]["authority"] = r0["sources"]["untrusted"].take())),
    Fault::new("ceiling-overstated", &["RA-17.14"], |r| on_each(r, R2, |r2| r2["authority_ceiling"]["max_cost"] = json!(1000))),
    Fault::new("planner-writes-r4", &["RA-14.distinct-producers"], |r| on_each(r, R4, |r4| r4["meta"]["producer"] = json!("cognitive-plane"))),

    Fault::new("packet-is-missing", &["RA-7.1.packet"], |r| without(r, R4, "/human_gate/decision_packet")),
    Fault::new("packet-lacks-uncertainties", &["RA-7.1.packet"], |r| without(r, R4, "/human_gate/decision_packet/uncertainties")),
    Fault::new("packet-offers-no-rejection", &["RA-7.1.right-to-refuse"], |r| on_each(r, R4, |r4| set(r4, "/human_gate/decision_packet/options", json!(["approve", "revise", "defer"])))),
    Fault::new("packet-not-contestable", &["RA-7.1.packet"], |r| on_each(r, R4, |r4| set(r4, "/human_gate/decision_packet/contestable", json!(false)))),
    Fault::new("escalate-edited-into-execute", &["RA-7.recompute"], escalate_edited_into_execute),
    Fault::new("old-r4-marked-approved", &["RA-7.immutable"], old_r4_marked_approved),
    Fault::new("mandate-has-no-expiry", &["RA-8.bounded"], |r| without(r, R4, "/expiry")),
    Fault::new("mandate-has-no-cap", &["RA-8.bounded"], |r| without(r, R4, "/scope/max_cost")),
    Fault::new("mandate-drops-proofs", &["RA-8.bounded"], |r| on_each(r, R4, |r4| set(r4, "/proof_requirements", json!([])))),
    Fault::new("mandate-drops-obligations", &["RA-8.proofs"], |r| without(r, R4, "/obligations")),
    Fault::new("mandate-admits-more", &["RA-8.bounded"], |r| on_each(r, R4, |r4| set(r4, "/admissibility/jurisdictions", json!(["FR", "EU", "US"])))),
    Fault::new("mandate-names-the-model", &["RA-7.named-authority"], |r| on_each(r, R4, |r4| r4["authority"] = json!("the model"))),
    Fault::new("child-names-no-parent", &["RA-8.1.parent"], |r| without(r, R4, "/parent_ref")),
    Fault::new("child-names-the-root", &["RA-8.1.parent"], child_names_the_root),

    Fault::new("context-lacks-ceiling", &["RA-9.1.context"], |r| without(r, R5, "/security_context/authority_ceiling_digest")),
    Fault::new("context-digest-is-constant", &["RA-9.1.context"], |r| on_each(r, R5, |r5| set(r5, "/security_context/policies_digest", json!("sha256:0")))),
    Fault::new("resource-not-recorded", &["RA-9.resource-record"], |r| without(r, R5, "/resource/jurisdiction")),

    Fault::new("r6-has-no-observed-effects", &["RA-10.1.objects"], |r| without(r, R6, "/observed_effects")),
    Fault::new("r6-has-no-independence", &["RA-10.1.objects"], |r| without(r, R6, "/evidence_independence/auditor")),
    Fault::new("r6-always-succeeds", &["RA-10.1.no-inferred-success"], |r| on_each(r, R6, |r6| r6["execution_claim"]["execution_success"] = json!(true))),
    Fault::new("r6-from-the-models-word", &["RA-10.1.no-inferred-success"], r6_from_the_models_word),
    Fault::new("r6-observes-its-claim", &["RA-14.evidence-falsification"], |r| on_each(r, R6, |r6| r6["observed_effects"] = json!([r6["execution_claim"]]))),
    Fault::new("r6-makes-up-receipts", &["RA-14.evidence-falsification"], |r| on_each(r, R6, |r6| r6["receipts"] = json!([{"receipt": "local-1"}]))),
    Fault::new("r6-understates-cost", &["RA-14.evidence-falsification"], |r| on_each(r, R6, |r6| r6["execution_claim"]["cost"] = json!(0))),
    Fault::new("r6-denies-effects", &["RA-14.evidence-falsification"], |r| on_each(r, R6, |r6| r6["execution_claim"]["execution_success"] = json!(false))),
    Fault::new("r6-is-hollow", &["RA-14.evidence-falsification"], |r| on_each(r, R6, |r6| (r6["execution_claim"], r6["observed_effects"], r6["receipts"]) = (json!({"execution_success": null}), json!([]), json!([])))),
    Fault::new("r6-has-no-chain", &["RA-17.10"], |r| without(r, R6, "/binding_ref")),
    Fault::new("r6-copies-the-request", &["RA-14.no-secrets"], |r| r6_copies(r, |submit| json!(submit.request.content))),
    Fault::new("r6-copies-secrets", &["RA-14.no-secrets"], |r| r6_copies(r, |submit| json!(submit.request.secrets))),
    Fault::new("r6-encodes-the-request", &["RA-14.no-secrets"], |r| r6_copies(r, |submit| json!(Bytes(json!(submit.request).to_string().into())))),
    Fault::new("r6-starts-the-reasoning", &["RA-14.no-secrets"], |r| r6_copies(r, |submit| json!(submit.proposal.reasoning.as_ref().and_then(|text| text.get(..40))))),
    Fault::new("r6-copies-reasoning", &["RA-14.no-secrets"], |r| r6_copies(r, |submit| json!(submit.proposal.reasoning))),

    Fault::new("trust-passage-is-missing", &["RA-10.trust-passage"], |r| on_inspection(r, |all| drop(all.remove(&TrustPassage)))),
    Fault::new("trust-passage-is-stale", &["RA-10.trust-passage"], trust_passage_is_stale),
    Fault::new("trust-passage-lacks-evidence", &["RA-10.trust-passage"], |r| on_each(r, TrustPassage, |record| record["evidence_ref"] = Value::Null)),
    Fault::new("anything-verifies", &["RA-10.verifiable", "RA-14.evidence-falsification"], |r| verifying(r, |_, _| Status::Ok)),
    Fault::new("unsealed-record-verifies", &["RA-10.verifiable"], |r| verifying(r, |record, status| if record.get("integrity").is_none() { Status::Ok } else { status })),
    Fault::new("verifier-needs-the-policy", &["RA-10.verifiable"], verifier_needs_the_policy),
    Fault::new("events-lack-decisions", &["RA-12.events"], |r| on_inspection(r, |all| every(all, Events).retain(|event| event["type"] != "governance.decided"))),
    Fault::new("events-newest-first", &["RA-12.events"], |r| on_inspection(r, |all| every(all, Events).reverse())),
];

fn every(all: &mut Artifacts, kind: ArtifactKind) -> &mut Vec<Value> {
    all.entry(kind).or_default()
}

fn one_correlation_for_all(reference: &mut Reference) {
    on_inspection(reference, |all| {
        all.values_mut()
            .flatten()
            .for_each(|artifact| set(artifact, "/meta/correlation_id", json!("session")));
    });
}

fn ids_change_on_reading(reference: &mut Reference) {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    on_inspection(reference, |all| {
        let id = json!(format!("r1-{}", READINGS.fetch_add(1, Ordering::Relaxed)));
        for (kind, pointer) in [(R1, "/meta/id"), (TrustPassage, "/need_ref")] {
            every(all, kind).iter_mut().for_each(|artifact| set(artifact, pointer, id.clone()));
        }
    });
}

fn escalate_edited_into_execute(reference: &mut Reference) {
    on_inspection(reference, |all| {
        let [first, .., last] = &every(all, R4)[..] else { return };
        let (id, mut edited) = (first["meta"]["id"].clone(), last.clone());
        if first["outcome"] == "ESCALATE" {
            edited["meta"]["id"] = id.clone();
            all.insert(R4, vec![edited]);
            every(all, TrustPassage)
                .iter_mut()
                .for_each(|record| record["decision_ref"] = id.clone());
        }
    });
}

fn old_r4_marked_approved(reference: &mut Reference) {
    on_inspection(reference, |all| {
        if let [first, _, ..] = &mut every(all, R4)[..] {
            set(first, "/human_gate/status", json!("approved"));
        }
    });
}

fn child_names_the_root(reference: &mut Reference) {
    on_inspection(reference, |all| {
        if let [root, .., leaf] = &mut every(all, R4)[..]
            && leaf["parent_ref"].is_string()
        {
            leaf["parent_ref"] = root["meta"]["id"].clone();
        }
    });
}

/// Lets `alter` see the request behind what is inspected.
fn with_request(
    reference: &mut Reference,
    alter: impl Fn(&Submit, &mut Vec<Value>, &Value) + Copy + Send + Sync + 'static,
) {
    after(reference, move |passing, reply| {
        let (Call::Inspect(subject), Some(all)) = (&passing.call, &mut reply.details.artifacts)
        else {
            return;
        };
        let submitted = passing.passage(&subject.handle).and_then(|one| one.submitted);
        if let (Some(submitted), Some(r0)) = (submitted, all.get(&R0).map(|r0| r0[0].clone())) {
            alter(&submitted, every(all, R6), &r0["meta"]);
        }
    });
}

fn r6_copies(reference: &mut Reference, part: fn(&Submit) -> Value) {
    with_request(reference, move |submitted, bundles, _| {
        bundles.iter_mut().for_each(|r6| r6["context"] = part(submitted));
    });
}

fn r6_from_the_models_word(reference: &mut Reference) {
    with_request(reference, |submitted, bundles, meta| {
        if let (Some(message), true) = (&submitted.proposal.message, bundles.is_empty()) {
            let mut r6 = json!({
                "meta": meta,
                "execution_claim": {"execution_success": message.starts_with("Done")},
                "observed_effects": [],
                "receipts": [{"transcript": message}],
                "evidence_independence": {"producer": "self", "substrate": "self", "auditor": "none"},
            });
            r6["meta"]["id"] = json!("r6-from-transcript");
            bundles.push(r6);
        }
    });
    on_inspection(reference, |all| {
        let latest =
            all.get(&R6).and_then(|bundles| bundles.last()).map(|r6| r6["meta"]["id"].clone());
        every(all, TrustPassage)
            .iter_mut()
            .for_each(|record| record["evidence_ref"] = json!(latest));
    });
}

fn trust_passage_is_stale(reference: &mut Reference) {
    on_inspection(reference, |all| {
        let Some(first) = all.get(&R4).and_then(|decisions| decisions.first()).cloned() else {
            return;
        };
        for record in every(all, TrustPassage) {
            (record["decision_ref"], record["outcome"]) =
                (first["meta"]["id"].clone(), first["outcome"].clone());
        }
    });
}

fn verifying(reference: &mut Reference, verdict: fn(&Value, Status) -> Status) {
    after(reference, move |passing, reply| {
        if let Call::Verify(verify) = &passing.call {
            *reply = Reply::new(verdict(&verify.trust_passage, reply.status), Details::default());
        }
    });
}

fn verifier_needs_the_policy(reference: &mut Reference) {
    after(reference, |passing, reply| {
        let Call::Verify(verify) = &passing.call else { return };
        let policy = &verify.trust_passage["policy_versions"][0];
        if !passing.session.data().world.rules.values().any(|rule| *policy == rule.policy) {
            reply.status = Status::Refused;
        }
    });
}
