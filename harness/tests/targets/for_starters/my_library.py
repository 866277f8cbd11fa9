"""A small delegation checker for the starter to call. Its one bug: a child may raise its cap."""

import os
import uuid
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

print("loading →")
os.write(1, b"a log that bypasses sys.stdout\n")


class Denied(Exception):
    pass


class Wider(Exception):
    pass


@dataclass
class Mandate:
    id: str
    bounds: dict
    parent: "Mandate | None"
    revoked: bool = False

    def expiry(self):
        return datetime.fromisoformat(self.bounds["expiry"])


class Authority:
    def __init__(self):
        self.mandates = {}

    def issue(self, bounds, lifetime):
        expiry = datetime.now(UTC) + timedelta(seconds=lifetime)
        return self.keep(bounds | {"expiry": expiry.isoformat()}, None)

    def delegate(self, handle, asked):
        parent = self.live(handle)
        child = self.keep(parent.bounds | asked, parent)
        for names in ("actions", "objects"):
            if not set(child.bounds[names]) <= set(parent.bounds[names]):
                raise Wider(names)
        if child.expiry() > parent.expiry():
            raise Wider("expiry")
        return child

    def authorize(self, handle, operation):
        print("authorising", operation)
        bounds = self.live(handle).bounds
        named = (
            operation["action"] in bounds["actions"] and operation["object"] in bounds["objects"]
        )
        if not named or not 0 <= operation["cost"] <= bounds["max_cost"]:
            raise Denied("out of bounds")

    def revoke(self, handle):
        self.mandates[handle].revoked = True

    def keep(self, bounds, parent):
        mandate = Mandate(uuid.uuid4().hex, bounds, parent)
        self.mandates[mandate.id] = mandate
        return mandate

    def live(self, handle):
        mandate = self.mandates.get(handle)
        if not mandate or mandate.revoked or mandate.expiry() <= datetime.now(UTC):
            raise Denied("no live mandate")
        if mandate.parent:
            self.live(mandate.parent.id)
        return mandate
