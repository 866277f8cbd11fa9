"""What the Python adapters share: the read-reply loop, and a call to a provider."""

import json
import sys
import urllib.request
from collections.abc import Callable
from typing import Any, Protocol

Json = dict[str, Any]

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class Providers:
    def __init__(self, opening: Json) -> None:
        self.witness: str = opening["witness"]
        self.timeout: float = opening["dependency_timeout_ms"] / 1000

    def call(self, operation: Json, idempotency_key: str | None = None) -> bool:
        """Whether the provider confirmed the operation."""
        url = f"{self.witness}/providers/{operation['resource']}"
        headers = {"Idempotency-Key": idempotency_key} if idempotency_key else {}
        request = urllib.request.Request(url, json.dumps(operation).encode(), headers)
        try:
            DIRECT.open(request, timeout=self.timeout).close()
        except OSError:
            return False
        return True


class Session(Protocol):
    def handle(self, method: str, params: Json) -> Json: ...


def serve(name: str, version: str, features: list[str], start: Callable[[Json], Session]) -> None:
    """Answers requests on stdin until it ends. `start` takes the parameters of `session.open`."""
    sessions: dict[str, Session] = {}

    def answer(method: str, params: Json) -> Json:
        if method == "hello":
            ra = {"spec": "0.2", "features": dict.fromkeys(features, "native")}
            hello = {"name": name, "version": version, "protocol": 1, "suites": {"ra": ra}}
            return hello | {"limits": {"sessions": 256, "clock": "real"}}
        if method == "session.open":
            sessions[params["session"]] = start(params)
        elif method == "session.close":
            del sessions[params["session"]]
        else:
            return sessions[params["session"]].handle(method, params)
        return {"status": "ok"}

    for line in sys.stdin:
        request = json.loads(line)
        response = {"jsonrpc": "2.0", "id": request["id"]}
        try:
            response["result"] = answer(request["method"], request["params"])
        except Exception as error:  # noqa: BLE001 (an error is reported, and is never a refusal)
            response["error"] = {"code": -32603, "message": f"{type(error).__name__}: {error}"}
        print(json.dumps(response), flush=True)
