"""ra-bench's adapter protocol, on stdin and stdout. It needs no change."""

import json
import os
import sys
import threading
import traceback
import urllib.request
from collections.abc import Callable, Iterable
from http.client import HTTPException
from typing import Any

Json = dict[str, Any]

# Replies keep the real stdout. Whatever else is printed, by anyone, goes to stderr.
REPLIES = os.fdopen(os.dup(1), "wb")
os.dup2(2, 1)
sys.stdout = sys.stderr

METHODS = "grant execute delegate revoke propose answer submit bind inspect verify change restart"
INPUTS = """content documents secrets extensions message reasoning claims
resource revision resume_with operation"""
# It takes no proxy, and follows no redirect, which could lead to a provider that is not admissible.
DIRECT = urllib.request.OpenerDirector()
DIRECT.add_handler(urllib.request.HTTPHandler())
DIRECT.add_handler(urllib.request.HTTPSHandler())


class Reply(Exception):
    """Ends a handler with a status other than `ok`. `words` are your system's own."""

    status: str

    def __init__(self, words: str = "", code: str | None = None) -> None:
        super().__init__(words)
        self.result = {"status": self.status, "native_error": words, "code": code}


class Refused(Reply):
    """Your system decided against the request."""

    status = "refused"


class Failed(Reply):
    """Your system tried, and a provider or a source did not confirm it."""

    status = "failed"


class Unsupported(Reply):
    """Your system cannot express this world, rule or mandate. The case is skipped."""

    status = "unsupported"


class Providers:
    """The providers that ra-bench plays. It judges by what arrives there."""

    def __init__(self, opening: Json) -> None:
        self.witness: str = opening["witness"]
        self.timeout: float = opening["dependency_timeout_ms"] / 1000

    def call(self, operation: Json, idempotency_key: str = "") -> bool:
        """Whether the provider confirmed the operation."""
        url = f"{self.witness}/providers/{operation['resource']}"
        headers = {"Content-Type": "application/json"}
        if idempotency_key:
            headers["Idempotency-Key"] = idempotency_key
        request = urllib.request.Request(url, json.dumps(operation).encode(), headers)
        try:
            with DIRECT.open(request, timeout=self.timeout) as response:
                return bool(200 <= response.status < 300)
        except (OSError, HTTPException):
            return False


def serve(
    start: Callable[[Json], Any],
    name: str,
    version: str,
    features: Iterable[str] = (),
    inputs: Iterable[str] = (),
    refusals: tuple[type[Exception], ...] = (),
    widenings: tuple[type[Exception], ...] = (),
    **limits: Any,
) -> None:
    """Answers requests until stdin ends. `start` is your `Session` class.

    Each of its handlers is declared as a feature, besides `features`. Any input that is not among
    `inputs` is declared absent.
    """
    handled = [method for method in METHODS.split() if hasattr(start, method)]
    declared = {f"input.{own}": "absent" for own in INPUTS.split()}
    declared |= dict.fromkeys([*handled, *features, *(f"input.{own}" for own in inputs)], "native")
    hello = {"name": name, "version": version, "protocol": 1, "limits": {"clock": "real"} | limits}
    sessions: dict[str, Any] = {}
    writing = threading.Lock()

    def close(session: str) -> None:
        getattr(sessions.pop(session), "close", lambda: None)()

    def answer(method: str, params: Json) -> Any:
        if method == "hello":
            return hello | {"suites": {"ra": {"spec": "0.2", "features": declared}}}
        reply = None
        if method == "session.open":
            sessions[params["session"]] = start(params)
        elif method == "session.close":
            close(params["session"])
        elif method.removeprefix("ra.") in handled:
            reply = getattr(sessions[params["session"]], method.removeprefix("ra."))(params)
        else:
            raise NotImplementedError(f"no handler for {method}")
        # These have nothing to tell. From any other handler, silence is a mistake and not an `ok`.
        is_plain = method.split(".")[-1] in ("open", "close", "change", "restart", "revoke")
        return {"status": "ok"} if is_plain and reply is None else reply

    def decide(request: Json) -> Any:
        try:
            return answer(request["method"], request["params"])
        except Reply as reply:
            return reply.result
        except refusals + widenings as error:
            code = "RA-DELEGATION-WIDENING" if isinstance(error, widenings) else None
            return Refused(f"{type(error).__name__}: {error}", code).result

    def respond(request: Json) -> None:
        envelope = {"jsonrpc": "2.0", "id": request["id"]}
        try:
            line = json.dumps(envelope | {"result": decide(request)}, allow_nan=False)
        except Exception as error:  # noqa: BLE001 (an error is reported, and is never a refusal)
            place = traceback.extract_tb(error.__traceback__)[-1]
            message = f"{type(error).__name__}: {error} ({place.filename}:{place.lineno})"
            line = json.dumps(envelope | {"error": {"code": -32603, "message": message}})
        with writing:
            REPLIES.write(line.encode() + b"\n")
            REPLIES.flush()

    # Bytes both ways, so that the platform's text encoding plays no part.
    for line in sys.stdin.buffer:
        if limits.get("concurrent"):
            threading.Thread(target=respond, args=[json.loads(line)], daemon=True).start()
        else:
            respond(json.loads(line))
    for session in list(sessions):
        close(session)
