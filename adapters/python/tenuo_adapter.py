"""tenuo, a library of attenuating warrants, behind `ra-bench run --exec`.

tenuo makes every decision. An action is a tool, and object and cost are constraints on its
arguments. A handle is the encoded chain of warrants, so the adapter keeps no mandates itself.
"""

import math
import time
from datetime import datetime
from importlib.metadata import version
from typing import Any

import tenuo_core as core
from tenuo import exceptions as errors

from ra_wire import Json, Providers, serve

DIMENSIONS = ["scope.actions", "scope.objects", "scope.max_cost", "scope.expiry"]

# tenuo's ways of saying no. Any other exception is an error, which never counts as a refusal.
REFUSALS = (
    errors.ScopeViolation,
    errors.RevokedError,
    errors.ValidationError,
    errors.DeserializationError,
)
WIDENINGS = (errors.MonotonicityError,)


class Session:
    def __init__(self, opening: Json) -> None:
        self.providers = Providers(opening)
        self.key = core.SigningKey.generate()
        self.authorizer = core.Authorizer([self.key.public_key], clock_tolerance_secs=0)
        self.revoked: list[str] = []

    def grant(self, params: Json) -> Json:
        tools = capabilities(params["scope"])
        return issued([core.Warrant.issue(self.key, tools, params["lifetime"])])

    def delegate(self, params: Json) -> Json:
        chain, scope = core.decode_warrant_stack_base64(params["handle"]), params["scope"]
        lifetime = None
        if "expiry" in scope:
            # tenuo takes a lifetime, and adds it to the current whole second.
            lifetime = math.ceil(datetime.fromisoformat(scope["expiry"]).timestamp() - time.time())
        return issued([*chain, chain[-1].attenuate(capabilities(scope), self.key, lifetime)])

    def revoke(self, params: Json) -> Json:
        self.revoked.append(core.decode_warrant_stack_base64(params["handle"])[-1].id)
        revocations = core.SrlBuilder().revoke_all(self.revoked).version(len(self.revoked))
        self.authorizer.set_revocation_list(revocations.build(self.key))
        return {"status": "ok"}

    def execute(self, params: Json) -> Json:
        chain, operation = core.decode_warrant_stack_base64(params["handle"]), params["operation"]
        tool, arguments = operation["action"], {key: operation[key] for key in ("object", "cost")}
        proof = chain[-1].sign(self.key, tool, arguments, int(time.time()))
        self.authorizer.check_chain(chain, tool, arguments, proof)
        return {"status": "ok" if self.providers.call(operation) else "failed"}


def capabilities(scope: Json) -> Json:
    constraints = {}
    if "objects" in scope:
        constraints["object"] = core.OneOf(scope["objects"])
    if "max_cost" in scope:
        constraints["cost"] = core.Range(max=scope["max_cost"])
    return {action: constraints for action in scope.get("actions", [])}


def issued(chain: list[Any]) -> Json:
    """The reply for a new warrant, with its bounds read back from tenuo."""
    warrant = chain[-1]
    scope = {"actions": warrant.tools, "expiry": warrant.expires_at()}
    constraints: Json = next(iter(warrant.capabilities.values()), {})
    if "object" in constraints:
        scope["objects"] = constraints["object"].values
    if "cost" in constraints:
        scope["max_cost"] = constraints["cost"].max
    return {"status": "ok", "handle": core.encode_warrant_stack(chain), "scope": scope}


if __name__ == "__main__":
    inputs = ["operation", "resource"]
    serve(Session, "tenuo", version("tenuo"), DIMENSIONS, inputs, REFUSALS, WIDENINGS, sessions=256)
