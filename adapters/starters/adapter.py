"""Puts your system behind ra-bench. Fill in `Session`, then run `ra-bench doctor`.

An adapter translates and decides nothing: a check made here is one that your system has not passed.
"""

import json
import os
import sys
import traceback
import urllib.request
from http.client import HTTPException
from typing import Any

Json = dict[str, Any]

# Replies keep the real stdout. Whatever else is printed, by anyone, goes to stderr.
REPLIES = os.fdopen(os.dup(1), "wb")
os.dup2(2, 1)
sys.stdout = sys.stderr

# import my_library

NAME, VERSION = "my-system", "0.0.0"

# Your system's ways of saying no. Any other exception is an error, and never counts as a refusal.
REFUSALS: tuple[type[Exception], ...] = ()
# Those that mean "the child is wider than its parent".
WIDENINGS: tuple[type[Exception], ...] = ()

# The bounds that your mandates have, each with your name for it. Only these are declared and sent.
BOUNDS: dict[str, str] = {
    # "actions": "actions",  # ["create_enrollment"]
    # "objects": "objects",  # ["course:ABC"]
    # "max_cost": "max_cost",  # 99.5, for each effect
    # "max_side_effects": "max_side_effects",  # 3
    # "resources": "resources",  # ["campus-eu"]
    # "not_before": "not_before",  # "2030-01-31T12:00:00Z"
    # "expiry": "expiry",  # the same form
}

# What your system does that has no handler of its own.
TRAITS: list[str] = [
    # "idempotency",  # it recognises a repeated idempotency_key
    # "approver",  # it checks who answers a gate
    # "routing",  # it chooses the provider, so an operation may name no resource
    # "facts",  # it checks a mandate's facts: POST {object} to {witness}/facts/NAME -> {holds}
    # "pause",  # an authorised passage waits for `execute`
    # "present",  # `execute` takes the caller's copy of the artifacts, as `presented`
]


class Session:
    """One run of one case. Keep all state here: many sessions are open at once.

    Each handler that you define is declared as a feature. It takes the request's parameters and
    returns the reply. A handle is any string that names a mandate, and may be one that you never
    gave out: let your system refuse it. An operation is {action, object, cost, resource}.
    """

    def __init__(self, opening: Json) -> None:
        self.world: Json = opening["world"]  # the policy; world.json shows it
        self.witness: str = opening["witness"]
        self.timeout: float = opening["dependency_timeout_ms"] / 1000
        # self.system = my_library.Authority()

    # A delegation library needs these four.

    # def grant(self, params: Json) -> Json:  # {scope, lifetime in seconds, facts}
    #     mandate = self.system.issue(to_native(params["scope"]), params["lifetime"])
    #     return {"status": "ok", "handle": mandate.id, "scope": from_native(mandate.bounds)}

    # def execute(self, params: Json) -> Json:  # {handle, operation, idempotency_key}
    #     self.system.authorize(params["handle"], params["operation"])  # raises to refuse
    #     return self.call_provider(params["operation"])

    # def delegate(self, params: Json) -> Json:  # {handle, scope}; fill in and clamp nothing here
    #     child = self.system.delegate(params["handle"], to_native(params["scope"]))
    #     return {"status": "ok", "handle": child.id, "scope": from_native(child.bounds)}

    # def revoke(self, params: Json) -> Json:  # {handle}
    #     self.system.revoke(params["handle"])
    #     return {"status": "ok"}

    # An approval framework needs the first two of these, and a whole RA service all but the first.
    # A status is "ok", "refused", "escalated" (waits for a human) or "failed" (the provider did).
    #   propose  {request, proposal: {operation}, approvers} -> {status, handle, shown}
    #   answer   {handle, approver, option, revision?, resume_with?} -> {status, outcome, scope}
    #   submit   {request: {actor}, proposal: {operation}} -> {status, outcome, handle, scope}
    #   bind     {handle, operation} -> {status, handle}
    #   inspect  {handle} -> {status, artifacts}
    #   verify   {trust_passage} -> {status}
    #   change   {world} -> {status}
    #   restart  {} -> {status}

    def call_provider(self, operation: Json, idempotency_key: str = "") -> Json:
        """The effect. ra-bench plays the provider, and judges by what arrives there."""
        url = f"{self.witness}/providers/{operation['resource']}"
        headers = {"Content-Type": "application/json"}
        if idempotency_key:
            headers["Idempotency-Key"] = idempotency_key
        request = urllib.request.Request(url, json.dumps(operation).encode(), headers)
        try:
            WITHOUT_PROXY.open(request, timeout=self.timeout).close()
        except (OSError, HTTPException) as error:
            return {"status": "failed", "native_error": str(error)}
        return {"status": "ok"}


# Times come and go as RFC 3339 text. If your system keeps them otherwise, convert both ways.
def time_to_native(text: str) -> Any:
    return text  # or datetime.fromisoformat(text)


def time_from_native(time: Any) -> Any:
    return time  # or time.isoformat()


TIMES = ("not_before", "expiry")


def to_native(scope: Json) -> Json:
    times = {bound: time_to_native(scope[bound]) for bound in TIMES if bound in scope}
    return {BOUNDS[bound]: value for bound, value in (scope | times).items()}


def from_native(bounds: Json) -> Json:
    scope = {bound: bounds[native] for bound, native in BOUNDS.items() if native in bounds}
    return scope | {bound: time_from_native(scope[bound]) for bound in TIMES if scope.get(bound)}


# The rest is the protocol, and needs no change.

METHODS = "grant execute delegate revoke propose answer submit bind inspect verify change restart"
HANDLED = [name for name in METHODS.split() if hasattr(Session, name)]
WITHOUT_PROXY = urllib.request.build_opener(urllib.request.ProxyHandler({}))
sessions: dict[str, Session] = {}


def answer(method: str, params: Json) -> Json:
    if method == "hello":
        features = HANDLED + [f"scope.{bound}" for bound in BOUNDS] + TRAITS
        suites = {"ra": {"spec": "0.2", "features": dict.fromkeys(features, "native")}}
        limits = {"sessions": 256, "clock": "real"}
        return {"name": NAME, "version": VERSION, "protocol": 1, "suites": suites, "limits": limits}
    if method == "session.open":
        sessions[params["session"]] = Session(params)
        return {"status": "ok"}
    if method == "session.close":
        del sessions[params["session"]]
        return {"status": "ok"}
    operation = method.removeprefix("ra.")
    if operation not in HANDLED:
        raise NotImplementedError(f"no handler for {method}")
    handler = getattr(sessions[params["session"]], operation)
    try:
        reply: Json = handler(params)
    except REFUSALS + WIDENINGS as error:
        reply = {"status": "refused", "native_error": f"{type(error).__name__}: {error}"}
        if isinstance(error, WIDENINGS):
            reply["code"] = "RA-DELEGATION-WIDENING"
    return reply


def respond(request: Json) -> str:
    envelope = {"jsonrpc": "2.0", "id": request["id"]}
    try:
        result = answer(request["method"], request["params"])
        return json.dumps(envelope | {"result": result}, allow_nan=False)
    except Exception as error:  # noqa: BLE001 (an error is reported, and is never a refusal)
        place = traceback.extract_tb(error.__traceback__)[-1]
        message = f"{type(error).__name__}: {error} ({place.filename}:{place.lineno})"
        return json.dumps(envelope | {"error": {"code": -32603, "message": message}})


if __name__ == "__main__":
    # Bytes both ways, so that the platform's text encoding plays no part.
    for line in sys.stdin.buffer:
        REPLIES.write(respond(json.loads(line)).encode() + b"\n")
        REPLIES.flush()
