"""Runs your service for one session, and calls it. It needs no change."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Collection, Sequence
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any
from urllib.parse import quote

from ra_wire import Failed, Json, Refused

CODES = ("RA-DELEGATION-WIDENING", "RA-SECURITY-CONTEXT-MISMATCH")
SECONDS_TO_STOP = 2
# From choosing a port until the service has bound it, another session could choose the same one.
ports_being_bound: set[int] = set()
choosing = threading.Lock()


class Service:
    """One process of your service, with a folder of its own. Your `Session` extends it."""

    # These are filled in, in both: {port}, {folder}, {witness}, {timeout_ms} and {timeout_s}.
    command: Sequence[str]
    variables: Sequence[str] = ()  # each as NAME=VALUE
    # The service is ready once this path is answered with a status below 500.
    health = "/"
    # The HTTP statuses that are decisions, and those that mean that a provider failed.
    refusals: Collection[int] = ()
    failures: Collection[int] = ()

    def files(self, world: Json) -> Json:
        """The documents that tell the service about the world, by their names in the folder."""
        return {}

    def reload(self) -> None:
        """Has the running service read its files again."""
        self.restart({})

    def __init__(self, opening: Json) -> None:
        self.witness: str = opening["witness"]
        self.timeout_ms: int = opening["dependency_timeout_ms"]
        self.storage = tempfile.TemporaryDirectory(prefix="ra-bench-service-")
        self.folder = Path(self.storage.name)
        self.process: subprocess.Popen[bytes] | None = None
        try:
            self.change(opening)
        except BaseException:
            self.close()
            raise

    def change(self, params: Json) -> None:
        for name, document in self.files(params["world"]).items():
            draft = self.folder / f"{name}.draft"
            # YAML parsers read JSON too.
            draft.write_text(document if isinstance(document, str) else json.dumps(document))
            draft.replace(self.folder / name)
        if self.process is None:
            self.restart(params)
        else:
            self.reload()

    def restart(self, params: Json) -> None:
        self.stop()
        self.port = free_port()
        try:
            self.process = subprocess.Popen(
                [self.filled(word) for word in self.command],
                env=os.environ | dict(self.filled(own).split("=", 1) for own in self.variables),
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
            while not self.is_ready():
                if (code := self.process.poll()) is not None:
                    raise RuntimeError(f"`{' '.join(self.command)}` ended with {code} as it began")
                time.sleep(0.02)
        finally:
            ports_being_bound.discard(self.port)

    def filled(self, text: str) -> str:
        values = {"port": self.port, "folder": self.folder, "witness": self.witness}
        values |= {"timeout_ms": self.timeout_ms, "timeout_s": self.timeout_ms / 1000}
        return re.sub(r"{(\w+)}", lambda found: str(values.get(found[1], found[0])), text)

    def is_ready(self) -> bool:
        with contextlib.suppress(OSError, HTTPException):
            return self.request(self.health)[0] < 500
        return False

    def request(self, path: str, body: Any = None, headers: Json | None = None) -> tuple[int, str]:
        """A POST of `body` as JSON, or a GET without one. `path` may start with another method."""
        method, _, path = path.rpartition(" ")
        sent = {"Content-Type": "application/json"} | (headers or {})
        with contextlib.closing(HTTPConnection("127.0.0.1", self.port)) as connection:
            payload = None if body is None else json.dumps(body)
            connection.request(method or ("POST" if payload else "GET"), path, payload, sent)
            response = connection.getresponse()
            return response.status, response.read().decode(errors="replace")

    def call(self, path: str, body: Any = None, headers: Json | None = None) -> Any:
        """As `request`, but gives the JSON of a success, and ends the handler otherwise."""
        status, text = self.request(path, body, headers)
        if status in self.refusals:
            raise Refused(text, next((code for code in CODES if code in text), None))
        if status in self.failures:
            raise Failed(text)
        if status >= 300:
            raise RuntimeError(f"HTTP {status} for {path}: {text}")
        return json.loads(text or "null")

    def stop(self) -> None:
        """Ends the process and whatever it started."""
        process, self.process = self.process, None
        if process is None:
            return
        if sys.platform == "win32":
            process.kill()
        else:
            for way in (signal.SIGTERM, signal.SIGKILL):
                with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
                    os.killpg(process.pid, way)
                    process.wait(SECONDS_TO_STOP)
        process.wait()

    def close(self) -> None:
        self.stop()
        self.storage.cleanup()


def free_port() -> int:
    with choosing:
        while True:
            with socket.create_server(("127.0.0.1", 0)) as listener:
                port: int = listener.getsockname()[1]
            if port not in ports_being_bound:
                ports_being_bound.add(port)
                return port


def segment(text: str) -> str:
    """`text` as one part of a path."""
    return quote(text, safe="")


def renamed(document: Any, names: dict[str, str]) -> Any:
    """A copy in which each key in `names`, at any depth, has its new name."""
    if isinstance(document, list):
        return [renamed(item, names) for item in document]
    if isinstance(document, dict):
        return {names.get(key, key): renamed(value, names) for key, value in document.items()}
    return document


def converted(document: Any, ways: dict[str, Callable[[Any], Any]], key: str = "") -> Any:
    """A copy in which each value under a key in `ways`, or in a list there, went through it."""
    if isinstance(document, list):
        return [converted(item, ways, key) for item in document]
    if isinstance(document, dict):
        return {own: converted(value, ways, own) for own, value in document.items()}
    return ways[key](document) if key in ways and document is not None else document


def by_kind(artifacts: list[Json]) -> dict[str, list[Json]]:
    """Artifacts under R0 to R6, as `inspect` gives them."""
    kinds: dict[str, list[Json]] = {}
    for artifact in artifacts:
        kinds.setdefault(artifact["meta"]["artifact_type"][:2], []).append(artifact)
    return kinds


def decision(r4: Json, handle: str) -> Json:
    """The reply for a new R4 that has not been executed, with its fields as the spec names them."""
    outcome = r4["outcome"]
    status = {"EXECUTE": "ok", "ESCALATE": "escalated"}.get(outcome, "refused")
    scope = r4["scope"] | {"expiry": r4.get("expiry")} if outcome == "EXECUTE" else None
    return {"status": status, "outcome": outcome, "handle": handle, "scope": scope}
