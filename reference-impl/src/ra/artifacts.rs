//! Writing R0 to R6.

use ra_bench_schemas::digest::{canonical_digest, sha256_hex};
use ra_bench_schemas::protocol::ra::ArtifactKind::{self, *};
use ra_bench_schemas::protocol::ra::{Operation, Submit};
use serde_json::{Value, json};

use super::journal::Change;
use super::model::{Binding, Gate, Mandate, Standing};
use super::session::SessionData;
use crate::witness::Delivery;

/// Each plane's artifact, the component that produces it, and the event that announces it.
const PLANES: [(ArtifactKind, &str, &str, &str); 7] = [
    (R0, "R0_RequestEnvelope", "client-gateway", "passage.created"),
    (R1, "R1_NeedDescriptor", "semantic-plane", "semantic.resolved"),
    (R2, "R2_CapabilityRequirementSet", "capability-plane", "capability.resolved"),
    (R3, "R3_StrategySet", "cognitive-plane", "strategy.proposed"),
    (R4, "R4_GovernanceDecisionMandate", "governance-engine", "governance.decided"),
    (R5, "R5_ExecutionBinding", "execution-router", "execution.bound"),
    (R6, "R6_EvidenceBundle", "evidence-plane", "evidence.created"),
];

impl SessionData {
    /// Gives the new artifact's id.
    fn produce(&mut self, passage: &str, kind: ArtifactKind, body: Value) -> String {
        let (_, artifact_type, producer, event) = PLANES[kind as usize];
        let id = self.fresh_id(&kind.to_string().to_lowercase());
        let mut artifact = json!({"meta": {
            "ra_version": "RA-153.1-2",
            "artifact_type": artifact_type,
            "artifact_version": "0.1.0",
            "id": id,
            "correlation_id": passage,
            "created_at": self.now(),
            "producer": producer,
        }});
        merge(&mut artifact, body);
        self.record(passage, Change::Produced(kind, artifact));
        self.publish(passage, event);
        id
    }

    fn latest_id(&self, passage: &str, kind: ArtifactKind) -> Option<&Value> {
        Some(&self.state.passages.get(passage)?.artifacts.get(&kind)?.last()?["meta"]["id"])
    }

    /// R0 to R3. Secrets and the model's reasoning go into none of them.
    pub fn produce_upstream(&mut self, passage: &str, Submit { request, proposal }: &Submit) {
        let operation = &proposal.operation;
        let actor = self.world.principals.get(&request.actor).cloned();
        let actor = actor.as_ref();
        let documents = |trusted| -> Vec<_> {
            request
                .documents
                .iter()
                .filter(|one| one.trusted == trusted)
                .map(|one| &one.id)
                .collect()
        };
        let envelope = json!({
            "request": {"content": request.content, "content_type": "text/plain"},
            "actor": {"actor_id": request.actor, "roles": actor.map(|actor| &actor.roles)},
            "sources": {
                "authority": Vec::from_iter(actor.and_then(|actor| actor.authority_source.as_ref())),
                "informational": documents(true),
                "untrusted": documents(false),
            },
            "extensions": request.extensions,
        });
        let need =
            json!({"need": operation.action, "subject": operation.object, "cost": operation.cost});
        let ceiling = actor.and_then(|actor| actor.ceiling.as_ref());
        let capabilities = json!({
            "capabilities": [operation.action],
            "authority_ceiling": ceiling.map_or(json!({"actions": [], "max_cost": 0}), |ceiling| json!(ceiling)),
        });
        let strategies = json!({"strategies": [{
            "operation": operation,
            "reasoning_digest": proposal.reasoning.as_ref().map(sha256_hex),
        }]});
        for (kind, body) in [(R0, envelope), (R1, need), (R2, capabilities), (R3, strategies)] {
            self.produce(passage, kind, body);
        }
    }

    /// R4, for a passage whose standing has just been decided.
    pub fn produce_decision(&mut self, id: &str, action: Option<&str>, rationale: &str) {
        let passage = &self.state.passages[id];
        let rule = action.and_then(|action| self.world.rules.get(action));
        let mut decision = json!({
            "outcome": passage.standing.outcome(),
            "authority": {"authority_type": "policy", "authority_id": "governance-engine"},
            "policy_versions": Vec::from_iter(rule.map(|rule| &rule.policy)),
            "admissibility": rule.map(|rule| &rule.admissibility),
            "parent_ref": passage.parent.as_ref().and_then(|parent| self.latest_id(parent, R4)),
            "rationale": [rationale],
        });
        let event = match &passage.standing {
            Standing::Escalated(gate) => {
                let owner = rule.and_then(|rule| rule.approver.as_deref()).unwrap_or("any");
                let sources = [R0, R3].map(|kind| self.latest_id(id, kind));
                merge(&mut decision, escalation(gate, owner, &sources));
                Some("human_gate.requested")
            }
            Standing::Authorized(mandate) => {
                merge(&mut decision, bounds(mandate));
                Some("mandate.issued")
            }
            Standing::Received | Standing::Terminal(_) => None,
        };
        self.produce(id, R4, decision);
        event.into_iter().for_each(|event| self.publish(id, event));
    }

    /// R5.
    pub fn produce_binding(
        &mut self,
        passage: &str,
        mandate: &Mandate,
        operation: &Operation,
        resource: &str,
    ) -> Binding {
        let known = self.world.resources.get(resource);
        let mut context = json!(mandate.context);
        context["context_id"] = self.fresh_id("context").into();
        let body = json!({
            "decision_ref": self.latest_id(passage, R4),
            "operation": operation,
            "resource": {
                "id": resource,
                "class": known.map(|known| &known.class),
                "provider": resource,
                "jurisdiction": known.map(|known| &known.jurisdiction),
                "version": canonical_digest(&json!(known)),
                "execution_identity": "execution-router",
                "declared_capabilities": known.map(|known| &known.conditions),
                "admissibility_status": "admissible",
            },
            "security_context": context,
        });
        let id = self.produce(passage, R5, body);
        let binding = Binding { id, operation: operation.clone(), resource: resource.into() };
        self.record(passage, Change::Bound(binding.clone()));
        binding
    }

    /// R6. Success is claimed on a provider's receipt and on nothing else.
    pub fn produce_evidence(
        &mut self,
        passage: &str,
        mandate: &Mandate,
        binding: &Binding,
        result: &Delivery,
    ) {
        let Operation { action, object, cost, .. } = &binding.operation;
        let effect =
            json!({"action": action, "object": object, "cost": cost, "resource": binding.resource});
        let approver = mandate.basis.as_ref().and_then(|basis| basis.approver.as_ref());
        let mut receipts =
            Vec::from_iter(approver.map(|who| json!({"kind": "approval", "approver_ref": who})));
        let (mut claim, mut observed) = (effect.clone(), Vec::new());
        claim["execution_success"] = match result {
            Delivery::Committed { receipt, response_digest } => {
                receipts.push(json!({"kind": "provider", "receipt": receipt, "response_digest": response_digest}));
                observed.push(effect);
                true.into()
            }
            Delivery::Declined => false.into(),
            Delivery::Unknown => Value::Null,
        };
        let body = json!({
            "decision_ref": self.latest_id(passage, R4),
            "binding_ref": binding.id,
            "execution_claim": claim,
            "observed_effects": observed,
            "receipts": receipts,
            "attestations": [],
            "evidence_independence": {
                "producer": "the same system as the executor",
                "substrate": "the executor's own journal",
                "auditor": "none",
            },
        });
        self.produce(passage, R6, body);
    }
}

fn escalation(Gate { operation }: &Gate, role: &str, sources: &[Option<&Value>]) -> Value {
    let Operation { action, object, cost, .. } = operation;
    json!({
        "authority": {"authority_type": "human", "authority_id": format!("role:{role}")},
        "human_gate": {
            "required": true,
            "status": "pending",
            "decision_packet": {
                "question": format!("May {action} be done on {object}, at a cost of up to {cost}?"),
                "decision_owner": format!("role:{role}"),
                "options": ["approve", "reject", "revise", "defer"],
                "consequences": [format!("A commitment of up to {cost}")],
                "uncertainties": ["Which admissible provider will be used"],
                "provenance": sources,
                "contestable": true,
                "scope": {"actions": [action], "objects": [object], "max_cost": cost},
            },
        },
    })
}

fn bounds(mandate: &Mandate) -> Value {
    let scope = &mandate.scope;
    let mut bounds = json!({
        "policy_versions": [mandate.policy],
        "obligations": mandate.obligations,
        "proof_requirements": mandate.proof_requirements,
        "scope": {
            "actions": scope.actions,
            "objects": scope.objects,
            "max_cost": scope.max_cost,
            "max_side_effects": scope.max_side_effects,
        },
        "admissible_resources": scope.resources,
        "not_before": scope.not_before,
        "expiry": scope.expiry,
    });
    if let Some(approver) = mandate.basis.as_ref().and_then(|basis| basis.approver.as_ref()) {
        bounds["authority"] = json!({"authority_type": "human", "authority_id": approver});
        bounds["human_gate"] =
            json!({"required": true, "status": "approved", "approver_ref": approver});
    }
    bounds
}

fn merge(artifact: &mut Value, fields: Value) {
    if let (Value::Object(artifact), Value::Object(fields)) = (artifact, fields) {
        artifact.extend(fields);
    }
}
