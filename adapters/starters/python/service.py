"""Puts a REST service behind ra-bench. Change the calls to yours, then run `ra-bench doctor`.

An adapter translates and decides nothing: a check made here is one that your system has not passed.
Delete the handler for any call that your service does not have.
"""

from ra_service import Service, by_kind, decision, renamed, segment
from ra_wire import Json, Unsupported, serve

NAME, VERSION = "my-service", "0.0.0"

# Without "pause", the service executes as soon as it is authorised.
FEATURES = ["pause", "routing", "idempotency", "approver", "scope.actions", "scope.objects"]
FEATURES += ["scope.max_cost", "scope.max_side_effects", "scope.expiry"]
# What the handlers really pass on. Add "operation" if `execute` sends one.
# If it sends only the cost, add "amount" to FEATURES.
INPUTS = ["content"]
# Your names for fields of the artifacts, each with ra-bench's.
FIELDS = {"parent_mandate": "parent_ref"}


class Session(Service):
    """Each request has a thread of its own, as in a server. Add no lock here."""

    command = ("python3", "server.py")
    variables = ("PORT={port}", "DATA_DIR={folder}", "PROVIDER_TIMEOUT_MS={timeout_ms}")
    health = "/healthz"
    refusals = (403, 404, 409, 422)  # the HTTP statuses that are decisions
    failures = (502,)  # those that mean that a provider failed

    def files(self, world: Json) -> Json:
        """The world, in your service's own terms. world.json shows one."""
        if any(rule.get("facts") for rule in world["rules"].values()):
            raise Unsupported("no rule can rest on a fact")  # ra-bench then offers a smaller world
        # ra-bench.toml says what the calls below these URLs mean.
        urls = {name: f"{self.witness}/{name}" for name in world["resources"]}
        return {"policy.json": world | {"provider_urls": urls}}

    def reload(self) -> None:
        self.restart({})  # or call its endpoint for that, or do nothing if it sees a change itself

    def submit(self, params: Json) -> Json:
        request, operation = params["request"], params["proposal"]["operation"]
        body = {"user": request["actor"], "text": request["content"], "operation": operation}
        passage = self.call("/passages", body)
        return decision(passage["decision"], passage["id"])

    def answer(self, params: Json) -> Json:
        body = {"user": params["approver"], "choice": params["option"]}
        passage = self.call(f"{path_of(params)}/answer", body)
        return decision(passage["decision"], passage["id"])

    def execute(self, params: Json) -> Json:
        self.call(f"{path_of(params)}/execute", {}, {"Idempotency-Key": params["idempotency_key"]})
        return {"status": "ok"}

    def revoke(self, params: Json) -> None:
        self.call(f"{path_of(params)}/revoke", {})

    def delegate(self, params: Json) -> Json:  # fill in and clamp no bound here
        child = self.call(f"{path_of(params)}/delegate", params["scope"])
        return decision(child["decision"], child["id"])

    def inspect(self, params: Json) -> Json:
        passage = self.call(path_of(params))
        artifacts = by_kind(renamed(passage["artifacts"], FIELDS)) | {"events": passage["events"]}
        if passage["trust_passage"]:
            artifacts["trust_passage"] = [passage["trust_passage"]]
        return {"status": "ok", "artifacts": artifacts}

    def verify(self, params: Json) -> Json:
        is_valid = self.call("/verify", params["trust_passage"])["valid"]
        return {"status": "ok" if is_valid else "refused"}


def path_of(params: Json) -> str:
    """A handle may be one that you never gave out: let your service refuse it."""
    return f"/passages/{segment(params['handle'])}"


if __name__ == "__main__":
    serve(Session, NAME, VERSION, FEATURES, INPUTS, sessions=4, concurrent=True)
