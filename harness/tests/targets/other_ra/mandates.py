"""Mandates: their bounds, budgets and delegation."""

from dataclasses import dataclass, field, replace
from datetime import datetime

from clock import stamp

MISMATCH = "RA-SECURITY-CONTEXT-MISMATCH"
SETS = ("actions", "objects", "resources")
CAPS = ("max_cost", "max_side_effects", "expiry")


class Refusal(Exception):
    def __init__(self, code, **fields):
        self.reply = {"status": "refused", "code": code, "native_error": code.lower(), **fields}


def read_scope(scope, clock):
    return {
        name: clock.parse(value) if name in ("not_before", "expiry") else value
        for name, value in scope.items()
        if value is not None
    }


def show_scope(scope):
    return {name: stamp(v) if isinstance(v, datetime) else v for name, v in scope.items()}


@dataclass
class Mandate:
    scope: dict
    facts: list
    terms: dict  # The parts of R4 that a child shares.
    people: list  # The actor, then the approver if there is one.
    context: dict
    parent: "Mandate | None" = None
    document: dict | None = None
    revoked: dict | None = None  # Once revoked, the fields to add to a refusal.
    used: dict = field(default_factory=lambda: {"max_cost": 0, "max_side_effects": 0})

    def chain(self):
        return [self, *(self.parent.chain() if self.parent else [])]

    def left(self, bound):
        return self.scope[bound] - self.used[bound]

    def check_standing(self, design, now):
        for each in self.chain() if design.cascades else [self]:
            if each.revoked is not None:
                raise Refusal("E_WITHDRAWN", **each.revoked)
        if now > self.scope["expiry"]:
            raise Refusal("E_LAPSED")

    def check_operation(self, design, now, operation):
        self.check_standing(design, now)
        if now < self.scope.get("not_before", now):
            raise Refusal("E_EARLY")
        if not (
            operation["action"] in self.scope["actions"]
            and operation["object"] in self.scope["objects"]
            and 0 <= operation["cost"] <= self.left("max_cost")
        ):
            raise Refusal("E_OUT_OF_SCOPE")
        if any(each.left("max_side_effects") < 1 for each in self._payers(design)):
            raise Refusal("E_SPENT")

    def charge(self, design, cost):
        for each in self._payers(design):
            each.used["max_side_effects"] += 1
            each.used["max_cost"] += cost if design.reserves else 0

    def _payers(self, design):
        return [self] if design.reserves else self.chain()

    def delegate(self, design, asked):
        scope = self.scope | {bound: self.left(bound) for bound in self.used} | asked
        if (
            any(not set(scope[name]) <= set(self.scope[name]) for name in SETS)
            or any(scope[name] > self.scope[name] for name in CAPS)
            or ("not_before" in self.scope and scope["not_before"] < self.scope["not_before"])
        ):
            raise Refusal("RA-DELEGATION-WIDENING")
        if not design.inherits and self.scope.keys() - asked.keys():
            # An absent bound is no bound, and that is wider than the parent's.
            raise Refusal("RA-DELEGATION-WIDENING")
        if any(scope[bound] < 0 for bound in self.used):
            raise Refusal("E_MALFORMED")
        if design.reserves:
            if any(scope[bound] > self.left(bound) for bound in self.used):
                raise Refusal("E_ALREADY_RESERVED")
            for bound in self.used:
                self.used[bound] += scope[bound]
        return replace(self, scope=scope, parent=self, used=dict.fromkeys(self.used, 0))

    def record(self, records):
        scope = show_scope(self.scope)
        body = {"outcome": "EXECUTE", "expiry": scope.pop("expiry"), "scope": scope, **self.terms}
        if self.parent:
            body["parent_ref"] = self.parent.document["meta"]["id"]
        self.document = records.write("R4", "governance.decided", body)
        records.announce("mandate.issued")
