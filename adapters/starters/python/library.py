"""Puts a library of mandates behind ra-bench. Fill in `Session`, then run `ra-bench doctor`.

An adapter translates and decides nothing: a check made here is one that your system has not passed.
"""

from typing import Any

from ra_wire import Json, Providers, serve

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
    # "routing",  # it chooses the provider, so an operation may name no resource
    # "facts",  # it checks a mandate's facts: POST {object} to {witness}/facts/NAME -> {holds}
]


class Session:
    """One run of one case. Keep all state here: many sessions are open at once.

    Each handler that you define is declared as a feature. It takes the request's parameters and
    returns the reply. A handle is any string that names a mandate, and may be one that you never
    gave out: let your system refuse it. An operation is {action, object, cost, resource}.
    """

    def __init__(self, opening: Json) -> None:
        self.providers = Providers(opening)
        # self.system = my_library.Authority()

    # def grant(self, params: Json) -> Json:  # {scope, lifetime in seconds, facts}
    #     mandate = self.system.issue(to_native(params["scope"]), params["lifetime"])
    #     return {"status": "ok", "handle": mandate.id, "scope": from_native(mandate.bounds)}

    # def execute(self, params: Json) -> Json:  # {handle, operation, idempotency_key}
    #     self.system.authorize(params["handle"], params["operation"])  # raises to refuse
    #     return {"status": "ok" if self.providers.call(params["operation"]) else "failed"}

    # def delegate(self, params: Json) -> Json:  # {handle, scope}; fill in and clamp nothing here
    #     child = self.system.delegate(params["handle"], to_native(params["scope"]))
    #     return {"status": "ok", "handle": child.id, "scope": from_native(child.bounds)}

    # def revoke(self, params: Json) -> Json:  # {handle}
    #     self.system.revoke(params["handle"])
    #     return {"status": "ok"}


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


if __name__ == "__main__":
    features = [f"scope.{bound}" for bound in BOUNDS] + TRAITS
    inputs = ["operation", "resource"]
    serve(Session, NAME, VERSION, features, inputs, REFUSALS, WIDENINGS, sessions=256)
