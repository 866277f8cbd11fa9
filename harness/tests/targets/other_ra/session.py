"""The ra.* methods. The caller holds the session's lock throughout each one."""

import secrets
import threading
from copy import deepcopy
from datetime import timedelta

import execution
import governance
import policy
from clock import Clock
from governance import Passage, describe, essentials
from mandates import MISMATCH, Mandate, Refusal, read_scope
from records import Records, seal
from remote import Remote

OK = {"status": "ok"}


class Session:
    def __init__(self, design, params):
        self.design = design
        self.world = params["world"]
        self.remote = Remote(params["witness"], params["dependency_timeout_ms"])
        self.clock = Clock(design.real_clock)
        self.lock = threading.Lock()
        self.passages = {}  # By every handle that has named one.
        self.bindings = {}
        self.answers = {}  # By idempotency key.

    def ra_submit(self, params):
        return self._proceed(governance.receive(self, params["request"], params["proposal"]))

    def ra_answer(self, params):
        passage = self._current(params["handle"])
        governance.answer(self, passage, params)
        return self._proceed(passage)

    def ra_grant(self, params):
        nothing = {"actions": [], "objects": [], "max_cost": 0, "max_side_effects": 1}
        scope = nothing | {"resources": list(self.world["resources"])}
        scope |= read_scope(params["scope"], self.clock)
        scope["expiry"] = self.clock.now() + timedelta(seconds=params["lifetime"])
        terms = {
            "authority": {"authority_id": "organisation"},
            "policy_versions": ["DIRECT-GRANT@1.0.0"],
            "proof_requirements": ["provider_response_digest"],
        }
        context = policy.context(self.world, [])
        return self._issue(Mandate(scope, params.get("facts", []), terms, [], context))

    def ra_delegate(self, params):
        parent = self._authorised(params["handle"]).mandate
        parent.check_standing(self.design, self.clock.now())
        return self._issue(parent.delegate(self.design, read_scope(params["scope"], self.clock)))

    def ra_revoke(self, params):
        passage = self._known(params["handle"])
        if passage.mandate:
            passage.mandate.revoked = {}
            passage.records.announce("mandate.revoked")
        elif passage.shown:
            governance.decide(self, passage, veto=True)
        return OK

    def ra_bind(self, params):
        passage = self._authorised(params["handle"])
        binding = execution.bind(self, passage, essentials(params["operation"]))
        handle = self._name(passage)
        self.bindings[handle] = binding
        return OK | {"handle": handle}

    def ra_execute(self, params):
        passage, binding = self._authorised(params["handle"]), self.bindings.get(params["handle"])
        operation, key = essentials(params["operation"]), params["idempotency_key"]
        request = passage.records.id, operation
        if key in self.answers:
            first, reply = self.answers[key]
            if first == request and self.design.repeats_answers:
                return reply
            raise Refusal("E_REPLAY")
        if params.get("presented") is not None:
            execution.check_presented(passage, binding, params["presented"])
        if binding and (binding.mandate is not passage.mandate or binding.operation != operation):
            raise Refusal(MISMATCH)
        note = {} if binding else self._redecide(passage)
        try:
            if passage.mandate is None:
                raise Refusal("E_NO_MANDATE")
            binding = binding or execution.bind(self, passage, operation)
            reply = execution.perform(self, passage, binding) | note
        except Refusal as refusal:
            passage.records.announce("verification.failed")
            return refusal.reply | note
        self.answers[key] = request, reply
        return reply

    def ra_inspect(self, params):
        documents = self._known(params["handle"]).records.documents
        return OK | {"artifacts": deepcopy({k: v for k, v in documents.items() if v})}

    def ra_verify(self, params):
        record = params["trust_passage"]
        if not isinstance(record, dict) or record.get("integrity") != seal(record):
            raise Refusal("E_BROKEN_SEAL")
        if not any(record in p.records.documents["trust_passage"] for p in self.passages.values()):
            raise Refusal("E_NOT_OURS")
        return OK

    def ra_change(self, params):
        if params["world"] != self.world and not self.design.redecides:
            for passage in self.passages.values():
                if passage.mandate:
                    passage.mandate.revoked = {"superseded": "revoked"}
        self.world = params["world"]
        return OK

    def ra_restart(self, _params):
        self.bindings.clear()
        if not self.design.durable_mandates:
            self.answers.clear()
            for passage in self.passages.values():
                passage.mandate = None
        return OK

    def _proceed(self, passage):
        passage.handle = self._name(passage)
        reply = describe(passage) | {"handle": passage.handle}
        if passage.mandate and not self.design.pauses:
            try:
                binding = execution.bind(self, passage, passage.operation)
                reply |= execution.perform(self, passage, binding)
            except Refusal as refusal:
                reply |= refusal.reply
        return reply

    def _redecide(self, passage):
        """Replaces a passage's mandate if the world has moved from under it."""
        old = passage.mandate
        if not (self.design.redecides and passage.actor):
            return {}
        if old.context == policy.context(self.world, old.people):
            return {}
        old.check_standing(self.design, self.clock.now())
        old.revoked = {"superseded": "revoked"}
        governance.decide(self, passage)
        if passage.mandate:
            passage.mandate.used = old.used
        return {"superseded": "redecided"}

    def _issue(self, mandate):
        lineage = [each.document for each in reversed(mandate.chain()[1:])]
        passage = Passage(Records(self.design, self.clock, lineage), mandate=mandate)
        mandate.record(passage.records)
        passage.handle = self._name(passage)
        return describe(passage) | {"handle": passage.handle}

    def _name(self, passage):
        handle = f"ticket/{secrets.token_urlsafe(18)} ✓"
        self.passages[handle] = passage
        return handle

    def _known(self, handle):
        if handle not in self.passages:
            raise Refusal("E_UNKNOWN_HANDLE")
        return self.passages[handle]

    def _current(self, handle):
        """An answer retires the handle that it used, except for inspection and revocation."""
        passage = self._known(handle)
        if handle != passage.handle and handle not in self.bindings:
            raise Refusal("E_RETIRED_HANDLE")
        return passage

    def _authorised(self, handle):
        passage = self._current(handle)
        if passage.mandate is None:
            raise Refusal("E_NO_MANDATE")
        return passage
