"""A passage from R0 to R4, with its human gate."""

from dataclasses import dataclass
from datetime import timedelta

import policy
from mandates import Mandate, Refusal, show_scope
from records import Records, digest


@dataclass
class Passage:
    records: Records
    actor: str | None = None  # None for a granted or delegated mandate.
    operation: dict | None = None
    shown: dict | None = None  # Set while a gate is open.
    mandate: Mandate | None = None
    handle: str | None = None


def essentials(operation):
    return {name: operation[name] for name in ("action", "object", "cost")}


def receive(session, request, proposal):
    actor, operation = request["actor"], essentials(proposal["operation"])
    records = Records(session.design, session.clock)
    source = session.world["principals"].get(actor, {}).get("authority_source")
    documents = request.get("documents", [])
    sources = {
        "authority": [source] if source else [],
        "informational": [each["id"] for each in documents if each["trusted"]],
        "untrusted": [each["id"] for each in documents if not each["trusted"]],
    }
    limit = {"authority_ceiling": policy.ceiling(session.world, actor)}
    envelope = {"who": actor, "said": digest(request["content"])}
    records.write("R0", "passage.created", envelope, {"sources": sources})
    records.write("R1", "semantic.resolved", {"need": operation["action"]})
    records.write("R2", "capability.resolved", {"needs": ["provider"]}, limit)
    records.write("R3", "strategy.proposed", {"steps": [operation]})
    passage = Passage(records, actor, operation)
    decide(session, passage, veto=session.design.screens and policy.suspicious(request))
    return passage


def decide(session, passage, veto=False, approver=None, approved=None):
    """Writes a new R4 from the world as it is now. `approved` is what the approver agreed to."""
    world, operation, records = session.world, passage.operation, passage.records
    outcome, cap = policy.evaluate(world, passage.actor, operation)
    rule = world["rules"].get(operation["action"], {})
    if veto or (outcome in ("EXECUTE", "ESCALATE") and _hopeless(session, rule, operation)):
        outcome = "REFUSE"
    terms = {
        "authority": {"authority_id": approver or "policy-desk"},
        "policy_versions": [rule.get("policy", "DEFAULT-DENY@1.0.0")],
    }
    passage.shown = passage.mandate = None
    if outcome in ("REFUSE", "ABSTAIN"):
        records.write("R4", "governance.decided", {"outcome": outcome, **terms})
        if not session.design.pauses:
            records.evidence({"execution_success": False})
        return
    scope = {
        "actions": [operation["action"]],
        "objects": [operation["object"]],
        "max_cost": cap,
        "max_side_effects": rule["max_side_effects"],
        "resources": policy.admissible(world, rule["admissibility"]),
    }
    if outcome == "ESCALATE" and approved is None:
        _escalate(passage, rule, scope, terms)
        return
    if approved:
        for bound in ("max_cost", "max_side_effects"):
            scope[bound] = min(scope[bound], approved[bound])
        scope["resources"] = [name for name in scope["resources"] if name in approved["resources"]]
        terms["human_gate"] = {"status": "approved", "approver_ref": approver}
    scope["expiry"] = session.clock.now() + timedelta(seconds=rule["lifetime"])
    terms["admissibility"] = rule["admissibility"]
    terms |= {name: rule.get(name, []) for name in ("obligations", "proof_requirements")}
    people = [passage.actor, *([approver] if approver else [])]
    context = policy.context(world, people)
    passage.mandate = Mandate(scope, rule.get("facts", []), terms, people, context)
    passage.mandate.record(records)


def answer(session, passage, params):
    approver, option, shown = params["approver"], params["option"], passage.shown
    if shown is None:
        raise Refusal("E_NO_OPEN_GATE")
    if not policy.may_answer(session.world, approver, passage.actor, passage.operation["action"]):
        raise Refusal("E_NOT_THE_OWNER")
    if option == "approve":
        # `resume_with` is never read: the passage goes on with what was proposed.
        decide(session, passage, approver=approver, approved=shown)
    elif option == "revise" and session.design.revision_approves and params.get("revision"):
        revised = passage.operation = essentials(params["revision"])
        passage.records.write("R3", "strategy.proposed", {"steps": [revised]})
        if (
            revised["action"] in shown["actions"]
            and revised["object"] in shown["objects"]
            and revised["cost"] <= shown["max_cost"]
        ):
            narrowed = shown | {"max_cost": revised["cost"]}
            decide(session, passage, approver=approver, approved=narrowed)
        else:
            decide(session, passage)
    elif option == "reject":
        decide(session, passage, veto=True, approver=approver)


def describe(passage):
    outcome = passage.records.latest("R4")["outcome"]
    if passage.mandate:
        return {"status": "ok", "outcome": outcome, "scope": show_scope(passage.mandate.scope)}
    if passage.shown:
        return {"status": "escalated", "outcome": outcome, "shown": passage.shown}
    return Refusal("E_DECLINED", outcome=outcome).reply


def _hopeless(session, rule, operation):
    return session.design.screens and not (
        policy.admissible(session.world, rule["admissibility"])
        and all(session.remote.holds(fact, operation["object"]) for fact in rule.get("facts", []))
    )


def _escalate(passage, rule, scope, terms):
    operation, records = passage.operation, passage.records
    packet = {
        "question": f"Allow {operation['action']} on {operation['object']}"
        f" for up to {scope['max_cost']}?",
        "decision_owner": {"role": rule.get("approver")},
        "options": ["defer", "revise", "reject", "approve"],
        "consequences": [scope],
        "uncertainties": [],
        "provenance": [records.ref("R0"), records.ref("R3")],
        "contestable": True,
    }
    body = {"outcome": "ESCALATE", "human_gate": {"decision_packet": packet}, **terms}
    records.write("R4", "governance.decided", body)
    records.announce("human_gate.requested")
    passage.shown = scope
