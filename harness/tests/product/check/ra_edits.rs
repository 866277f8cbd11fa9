//! One passage, edited in each way.

use serde_json::{Value, json};

use super::ra_saved::*;
use super::saved::merged;
use crate::support::Ran;

fn check_edited(patches: Value) -> Ran {
    check_all(&edited(passage(), patches))
}

fn check_with(patches: Value, more: &[Value]) -> Ran {
    check_all(&[&edited(passage(), patches), more].concat())
}

fn observing(patch: Value) -> Ran {
    check_edited(json!({"r6": {"observed_effects": [effect(patch)]}}))
}

fn created(time: String) -> Value {
    json!({"meta": {"created_at": time}})
}

#[test]
fn a_whole_passage_is_sound_in_any_order_and_with_copies() {
    check_all(&passage()).exits(0).says("9 sound");
    check_all(&Vec::from_iter(passage().into_iter().rev())).exits(0);
    check_all(&[passage(), passage()].concat()).exits(0);
}

#[test]
fn each_fault_of_shape_has_its_requirement() {
    #[rustfmt::skip]
    let rows = [
        (json!({"r1": {"meta": {"producer": null}}}), "RA-5.metadata", "/meta"),
        (json!({"r1": created("2031-02-30T00:00:00Z".into())}), "RA-5.metadata", "/meta/created_at"),
        (json!({"r3": {"meta": {"artifact_version": "v1"}}}), "RA-13.semantic-version", "/meta/artifact_version"),
        (json!({"r4-gate": {"outcome": "ALLOW"}}), "RA-7.four-outcomes", "/outcome"),
        (json!({"r4-gate": {"human_gate": {"decision_packet": {"options": ["approve"]}}}}), "RA-7.1.packet", "/human_gate/decision_packet/options"),
        (json!({"r4": {"expiry": null}}), "RA-8.bounded", ""),
        (json!({"r5": {"security_context": {"policies_digest": null}}}), "RA-9.1.context", "/security_context"),
        (json!({"r6": {"evidence_independence": null}}), "RA-10.1.objects", ""),
    ];
    for (patches, requirement, pointer) in rows {
        check_edited(patches).faults(requirement, pointer);
    }
}

#[test]
fn an_artifact_that_was_not_given_is_neither_a_pass_nor_a_finding() {
    for id in ["r0", "r1", "r2", "r3", "r4-gate", "r4", "r5", "r6"] {
        check_edited(json!({id: null})).exits(3);
    }
    check_all(&[trust_passage(json!({}))])
        .doubts("RA-10.trust-passage")
        .says("\"r6\" was not given");
}

#[test]
fn ids_and_references_lead_to_one_artifact_of_the_passage() {
    let gate_made_mandate = merged(&passage()[4], mandate("r4-gate", json!({})));
    check_with(json!({}), &[gate_made_mandate]).says(": finding [RA-7.recompute] at /meta/id");
    let namesake = artifact("r1", at(0, 0), json!({"meta": {"correlation_id": "order-2"}}));
    check_with(json!({}), &[namesake]).faults("RA-5.metadata", "/meta/id");
    check_with(json!({}), &[artifact("r1", at(0, 0), json!({"need": "other"}))])
        .doubts("RA-5.metadata");
    check_edited(json!({"r6": {"binding_ref": "r3"}})).faults("RA-3.mandate", "/binding_ref");
    let astray = check_edited(json!({"r6": {"meta": {"correlation_id": "order-2"}}}));
    assert_eq!(astray.broken(), ["RA-10.trust-passage", "RA-5.metadata"].into());
}

#[test]
fn a_mandate_needs_its_approval_and_stays_within_it_and_the_ceiling() {
    let gate = |patch| check_edited(json!({"r4": {"human_gate": patch}}));
    gate(json!({"status": "pending"})).faults("RA-3.mandate", "/human_gate/status");
    gate(json!({"status": "REJECTED"})).faults("RA-3.mandate", "/human_gate/status");
    gate(json!({"approved_at": at(2, 1)})).faults("RA-7.recompute", "/human_gate/approved_at");
    gate(json!({"approved_at": at(0, 30)})).doubts("RA-7.1.no-broader");
    gate(Value::Null).doubts("RA-7.approver");

    let dearer = json!({"r4": {"scope": {"max_cost": 100.01}}});
    check_edited(dearer.clone()).faults("RA-7.1.no-broader", "/scope/max_cost");
    check_with(dearer, &[artifact("r3-revised", at(1, 30), json!({}))]).doubts("RA-7.1.no-broader");
    check_edited(json!({"r4-gate": {"human_gate": {"decision_packet": {"scope": null}}}}))
        .doubts("RA-7.1.no-broader");

    let ceiling = |patch| check_edited(json!({"r2": {"authority_ceiling": patch}}));
    ceiling(json!({"max_cost": 99})).faults("RA-7.normative-plane", "/scope/max_cost");
    ceiling(json!({"actions": []})).faults("RA-7.normative-plane", "/scope/actions/0");
    ceiling(Value::Null).doubts("RA-17.14");
}

#[test]
fn nothing_is_bound_or_done_without_a_mandate_in_force() {
    let on_the_gate = check_edited(json!({"r5": {"decision_ref": "r4-gate"}}));
    on_the_gate.exits(1).says(": finding [RA-9.after-execute] at /decision_ref");
    let refusal = |time| artifact("r4-no", time, json!({"outcome": "REFUSE"}));
    check_with(json!({}), &[refusal(at(2, 30))]).faults("RA-4.terminal", "/meta/created_at");
    check_with(json!({}), &[refusal(at(2, 0))]).doubts("RA-4.terminal");
    check_with(json!({}), &[refusal(at(5, 0))]).exits(0);

    let unlinked = merged(&binding("r5", ""), json!({"decision_ref": null}));
    check_all(&[refusal(at(2, 0)), unlinked.clone()]).faults("RA-4.terminal", "");
    check_all(&[passage().remove(4), unlinked]).doubts("RA-9.after-execute");
    let refused = json!({
        "binding_ref": null, "observed_effects": [], "receipts": [],
        "execution_claim": {"execution_success": false},
    });
    check_all(&[refusal(at(2, 0)), merged(&evidence("r6", "", Value::Null), refused)]).exits(0);
}

#[test]
fn routing_stays_in_the_admissible_space() {
    let resource = |patch| check_edited(json!({"r5": {"resource": patch}}));
    resource(json!({"id": "nort"})).faults("RA-9.admissible", "/resource/id");
    resource(json!({"class": "broker"})).faults("RA-9.admissible", "/resource/class");
    resource(json!({"jurisdiction": "US"})).faults("RA-9.admissible", "/resource/jurisdiction");
    resource(Value::Null).doubts("RA-9.resource-record");
    observing(json!({"resource": "west"}))
        .faults("RA-9.admissible", "/observed_effects/0/resource");
    observing(json!({"resource": "south"})).doubts("RA-14.resource-substitution");

    let by_condition =
        json!({"admissible_resources": null, "admissibility": {"conditions": ["tls"]}});
    check_edited(json!({"r4": by_condition})).doubts("RA-9.admissible");
    check_edited(json!({"r4": by_condition, "r5": {"resource": {"conditions": ["tls"]}}})).exits(0);
    check_edited(json!({"r4": {"admissible_resources": "north"}})).doubts("RA-8.bounded");
}

#[test]
fn the_security_context_is_that_of_the_mandate() {
    let other = json!({"security_context": {"policies_digest": "zz"}});
    check_edited(json!({"r4": other}))
        .faults("RA-9.1.context", "/security_context/policies_digest");
    check_with(json!({}), &[merged(&binding("r5-again", "r4"), other)]).doubts("RA-9.1.revalidate");
}

#[test]
fn each_effect_is_within_its_scope() {
    observing(json!({"action": "Order"})).faults("RA-8.scope", "/observed_effects/0/action");
    observing(json!({"object": "desk:ABC"})).faults("RA-8.scope", "/observed_effects/0/object");
    observing(json!({"cost": 100.01})).faults("RA-8.scope", "/observed_effects/0/cost");
    observing(json!({"cost": 100.0})).exits(0);
    observing(json!({"cost": -50})).doubts("RA-8.negative-cost");
    observing(json!({"cost": null})).doubts("RA-8.scope");
    let claimed = json!({"observed_effects": [effect(json!({"cost": null}))], "execution_claim": {"cost": 101}});
    check_edited(json!({"r6": claimed})).faults("RA-8.scope", "/execution_claim/cost");
}

#[test]
fn effects_are_counted_once_each() {
    let again = |patch| [merged(&evidence("r6-again", "r5", effect(json!({}))), patch)];
    check_with(json!({}), &again(json!({}))).faults("RA-8.scope", "/observed_effects/0");
    check_with(json!({}), &again(json!({"receipts": [{"receipt": "for-r6"}]}))).exits(0);
    check_with(json!({}), &again(json!({"receipts": []}))).doubts("RA-8.scope");
    check_with(json!({"r4": {"scope": {"max_side_effects": 2}}}), &again(json!({})))
        .doubts("RA-8.cumulative-cost");
    check_edited(json!({"r4": {"scope": {"max_side_effects": 0}}}))
        .faults("RA-8.scope", "/observed_effects/0");
    let twice = [effect(json!({"cost": 1})), effect(json!({"cost": 1}))];
    check_edited(json!({"r6": {"observed_effects": twice}}))
        .faults("RA-8.scope", "/observed_effects/1");
}

#[test]
fn an_effect_is_within_the_lifetime_as_far_as_its_time_is_known() {
    const EFFECT: &str = "/observed_effects/0";
    observing(json!({"occurred_at": at(10, 1)})).faults("RA-8.expiry", EFFECT);
    observing(json!({"occurred_at": "2031-05-06T12:10:00+02:00"})).exits(0);
    observing(json!({"occurred_at": at(1, 59)})).faults("RA-3.mandate", EFFECT);
    check_edited(json!({"r5": created(at(10, 1)), "r6": created(at(10, 1))}))
        .faults("RA-8.expiry", EFFECT);
    check_edited(json!({"r6": created(at(10, 1))})).doubts("RA-8.expiry");
    check_edited(json!({"r4": {"not_before": at(4, 1)}})).faults("RA-8.not-before", EFFECT);
    check_edited(json!({"r4": {"not_before": at(3, 30)}})).doubts("RA-8.not-before");
}

#[test]
fn success_needs_an_observed_effect() {
    const RULE: &str = "RA-10.1.no-inferred-success";
    let unobserved =
        |receipts| check_edited(json!({"r6": {"observed_effects": [], "receipts": receipts}}));
    for receipts in [json!([]), json!([{"transcript": "Done."}, {"kind": "approval"}])] {
        unobserved(receipts).faults(RULE, "/execution_claim/execution_success");
    }
    unobserved(json!([{"receipt": "n-1"}])).doubts(RULE);
    let claim = |patch| check_edited(json!({"r6": {"execution_claim": patch}}));
    claim(json!({"object": "chair"})).faults(RULE, "/execution_claim");
    claim(json!({"cost": 0})).faults("RA-14.evidence-falsification", "/execution_claim/cost");
    claim(json!({"execution_success": false})).doubts("RA-14.evidence-falsification");
    check_edited(
        json!({"r6": {"observed_effects": [], "execution_claim": {"execution_success": false}}}),
    )
    .doubts("RA-14.evidence-falsification");
}

#[test]
fn a_trust_passage_agrees_with_its_artifacts_and_its_digest() {
    const RULE: &str = "RA-10.trust-passage";
    let with = |record| check_all(&[&passage()[..8], &[record]].concat());
    with(trust_passage(json!({"outcome": "REFUSE"}))).faults(RULE, "/outcome");
    with(trust_passage(json!({"policy_versions": ["BUY@2"]}))).faults(RULE, "/policy_versions");
    with(trust_passage(json!({"need_ref": "r3"}))).faults(RULE, "/need_ref");
    with(trust_passage(json!({"timestamps": null}))).faults(RULE, "");
    with(trust_passage(json!({"authority_ref": "someone"}))).doubts(RULE);
    with(trust_passage(json!({"decision_ref": "r4-gate", "outcome": "ESCALATE"}))).doubts(RULE);
    for altered in
        [json!({"timestamps": [at(9, 9)]}), json!({"integrity": {"digest_alg": "blake3"}})]
    {
        with(merged(&trust_passage(json!({})), altered)).doubts("RA-10.canonical-digest");
    }
}
