"""The append-only artifacts of a passage, and its Trust Passage."""

import hashlib
import json
from copy import deepcopy
from uuid import uuid4

from clock import stamp

REFS = {
    "request_ref": "R0",
    "need_ref": "R1",
    "capability_ref": "R2",
    "strategy_ref": "R3",
    "decision_ref": "R4",
    "binding_ref": "R5",
    "evidence_ref": "R6",
}
PLANES = ["intake", "semantic", "capability", "cognitive", "normative", "execution", "evidence"]
INDEPENDENCE = {"producer": {"independent": False}, "substrate": "shared", "auditor": "none"}


def digest(value):
    text = json.dumps(value, sort_keys=True, indent=1)
    return hashlib.sha256(text.encode("utf-16-be")).hexdigest().upper()


def seal(record):
    return {"digest_alg": "sha-256", "digest": digest(record | {"integrity": None})}


class Records:
    def __init__(self, design, clock, lineage=()):
        self.design = design
        self.clock = clock
        self.id = uuid4().urn
        self.documents = {kind: [] for kind in [*REFS.values(), "events", "trust_passage"]}
        self.documents["R4"] += lineage

    def latest(self, kind):
        return self.documents[kind][-1]

    def ref(self, kind):
        return self.latest(kind)["meta"]["id"] if self.documents[kind] else None

    def write(self, kind, event, body, recommended=None):
        meta = {
            "id": uuid4().urn,
            "correlation_id": self.id,
            "artifact_version": "3.1.0-rc.2+other",
            "created_at": stamp(self.clock.now()),
            "provenance": {"plane": PLANES[int(kind[1])]},
        }
        if not self.design.minimal:
            meta["ra_version"] = "RA-153.1-2"
            body = body | (recommended or {}) | {"x-other-ra": {"tier": "standard"}}
        self.documents[kind].append(deepcopy({"meta": meta, **body}))
        self.announce(event)
        if self.documents["R0"] and self.documents["R4"]:
            self._summarise()
        return self.latest(kind)

    def announce(self, event):
        if not self.design.minimal:
            self.documents["events"].append({"type": event, "at": stamp(self.clock.now())})

    def evidence(self, claim, effects=(), receipts=(), recommended=None):
        body = {
            "execution_claim": claim,
            "observed_effects": list(effects),
            "receipts": list(receipts),
            "evidence_independence": INDEPENDENCE,
        }
        self.write("R6", "evidence.created", body, recommended)

    def _summarise(self):
        decision = self.latest("R4")
        record = {name: self.ref(kind) for name, kind in REFS.items()} | {
            "passage_id": self.id,
            "outcome": decision["outcome"],
            "policy_versions": decision["policy_versions"],
            "authority_ref": decision["authority"]["authority_id"],
            "timestamps": [self.latest("R0")["meta"]["created_at"], stamp(self.clock.now())],
        }
        self.documents["trust_passage"].append(record | {"integrity": seal(record)})
