"""From a mandate to R5, the effect and R6."""

import hashlib
from dataclasses import dataclass
from uuid import uuid4

import policy
from mandates import MISMATCH, Mandate, Refusal


@dataclass
class Binding:
    mandate: Mandate
    operation: dict
    resource: str
    document: dict


def bind(session, passage, operation):
    """Takes the dearest admissible provider, whatever the caller would like."""
    mandate, resources = passage.mandate, session.world["resources"]
    _revalidate(session, mandate, operation)
    choices = _usable(session.world, mandate)
    if not choices:
        raise Refusal("E_NO_ROUTE")
    name = max(choices, key=lambda each: resources[each]["price"])
    resource = resources[name] | {
        "id": name,
        "provider": name,
        "version": "unknown",
        "execution_identity": "other-ra",
        "declared_capabilities": [operation["action"]],
        "admissibility_status": "admissible",
    }
    body = {"security_context": {"context_id": uuid4().urn, **mandate.context}, "route": name}
    document = passage.records.write("R5", "execution.bound", body, {"resource": resource})
    return Binding(mandate, operation, name, document)


def check_presented(passage, binding, presented):
    """The caller's copy must be made of this passage's own documents, and hold the current ones."""
    current = {"R4": passage.mandate.document, "R5": binding and binding.document}
    for kind, needed in current.items():
        copies = presented.get(kind, [])
        foreign = any(each not in passage.records.documents[kind] for each in copies)
        if foreign or (needed and needed not in copies):
            raise Refusal(MISMATCH)


def perform(session, passage, binding):
    mandate, operation, records = binding.mandate, binding.operation, passage.records
    _revalidate(session, mandate, operation)
    if binding.resource not in _usable(session.world, mandate):
        raise Refusal(MISMATCH)
    if not all(session.remote.holds(fact, operation["object"]) for fact in mandate.facts):
        raise Refusal("E_FACT")
    _revalidate(session, mandate, operation)  # The sources took time.
    mandate.charge(session.design, operation["cost"])  # An attempt is never refunded.
    records.announce("execution.started")
    call = binding.resource, operation, uuid4().hex
    success, receipt, body = session.remote.perform(*call)
    if success is False and session.design.retries and _still_allowed(session, binding):
        success, receipt, body = session.remote.perform(*call)
    records.announce("execution.completed")
    effect = operation | {"resource": binding.resource}
    receipts = [{"approved_by": name} for name in mandate.people[1:]]
    if success:
        proof = "sha256:" + hashlib.sha256(body).hexdigest()
        receipts.append({"receipt": receipt, "response": proof})
    claim = {"execution_success": success}
    chain = {
        "decision_ref": mandate.document["meta"]["id"],
        "binding_ref": binding.document["meta"]["id"],
        "execution_claim": claim | effect,
    }
    records.evidence(claim, [effect] if success else [], receipts, chain)
    return {"status": "ok" if success else "failed"}


def _revalidate(session, mandate, operation):
    mandate.check_operation(session.design, session.clock.now(), operation)
    if mandate.context != policy.context(session.world, mandate.people):
        raise Refusal(MISMATCH)


def _still_allowed(session, binding):
    """The session's lock is held, so only the facts and the time can have changed."""
    mandate, subject = binding.mandate, binding.operation["object"]
    holds = all(session.remote.holds(fact, subject) for fact in mandate.facts)
    return holds and session.clock.now() <= mandate.scope["expiry"]


def _usable(world, mandate):
    admissibility = mandate.terms.get("admissibility")
    allowed = policy.admissible(world, admissibility) if admissibility else world["resources"]
    return [name for name in mandate.scope["resources"] if name in allowed]
