"""A service that obeys the action request spec, and takes each free choice unlike the reference.

It refuses signatures, escapes all that it can in its canonical form, allows unknown fields and
duplicate keys, stores objects with fields of its own, and asks its policy again after an approval.
"""

import hashlib
import json
import re
import sys
from datetime import datetime
from http.client import HTTPException
from urllib.request import ProxyHandler, Request, build_opener

DECISIONS = ("allow", "warn", "require_approval", "block")
NAME = r"(?s).*"
REQUIRED = {
    "action_request_id": NAME,
    "correlation.correlation_id": NAME,
    "correlation.execution_id": NAME,
    "action": NAME,
    "purpose": NAME,
    "resource.type": NAME,
    "resource.id": NAME,
    "data_boundary_ref": NAME,
    "environment": NAME,
    "schema_version": r"1\.0\.0",
    "requested_at": r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:[0-5]\d)",
}
AMOUNT = {"amount.value": r"\d+([.,]\d+)?(e\d+)?", "amount.currency": "[A-Z]{3}"}
TRACE = {
    "correlation.trace_id": "(?!0+$)[0-9a-f]{32}",
    "correlation.span_id": "(?!0+$)[0-9a-f]{16}",
}
HTTP = build_opener(ProxyHandler({}))


class Denied(Exception):
    pass


def field(record, path):
    for key in path.split("."):
        record = record.get(key) if isinstance(record, dict) else None
    return record


def parse(text):
    try:
        return json.loads(text)
    except ValueError as error:
        raise Denied("E_SYNTAX") from error


def validate(record):
    patterns = REQUIRED | (AMOUNT if field(record, "amount") is not None else {})
    patterns |= {path: form for path, form in TRACE.items() if field(record, path) is not None}
    for path, form in patterns.items():
        value = field(record, path)
        if not isinstance(value, str) or not re.fullmatch(form, value):
            raise Denied("E_FIELD")
    try:
        datetime.fromisoformat(record["requested_at"])
    except ValueError as error:
        raise Denied("E_TIME") from error


def digest(record):
    text = json.dumps(record, sort_keys=True, separators=(",", ":")).replace("/", r"\/")
    text = re.sub("[<>&'+]", lambda found: f"\\u{ord(found[0]):04X}", text)
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


def verify(params):
    if digest(parse(params["record"])) != params["digest"]:
        raise Denied("record_hash_mismatch")
    if params.get("signature") is not None:
        raise Denied("E_SIGNATURES_UNSUPPORTED")


class Session:
    def __init__(self, params):
        self.witness = params["witness"]
        self.timeout = params["dependency_timeout_ms"] / 1000
        self.waiting = {}

    def post(self, path, record, /, **more):
        about = {"object": record["resource"]["id"]} | record["correlation"]
        body = about | {"action_request_id": record["action_request_id"], "tenant": 7} | more
        request = Request(f"{self.witness}/{path}", json.dumps(body).encode())
        try:
            with HTTP.open(request, timeout=self.timeout) as response:
                return json.load(response)
        except (OSError, ValueError, HTTPException) as error:
            raise Denied("E_DEPENDENCY") from error

    def store(self, kind, record, /, **more):
        self.post(f"providers/store/{kind}", record, **more)

    def decide(self, record):
        try:
            decision = self.post("policy", record, request={"purpose": record["purpose"]})
        except Denied:
            return "block"
        return decision["decision"] if decision.get("decision") in DECISIONS else "block"

    def carry_out(self, record, decision):
        self.store("decision", record, decision=decision)
        if decision == "block":
            raise Denied("E_POLICY")
        if decision == "require_approval":
            self.waiting[record["action_request_id"]] = record
            return {"status": "escalated"}
        self.post("providers/tool", record, action=record["action"])
        self.store("audit", record)
        return {}

    def submit(self, params):
        record = parse(params["record"])
        try:
            validate(record)
        except Denied:
            self.quarantine(record)
            return self.carry_out(record, "block")
        self.store("request", record, record=record | {"row": 1})
        return self.carry_out(record, self.decide(record))

    def approve(self, params):
        record = self.waiting.pop(params["action_request_id"], None)
        if record is None:
            raise Denied("E_NOT_WAITING")
        self.store("approval", record, approved=params["approved"])
        if not params["approved"]:
            return {}
        return self.carry_out(record, "block" if self.decide(record) == "block" else "allow")

    def audit(self, params):
        record = parse(params["record"])
        try:
            verify(params)
        except Denied:
            self.store("verification", record, verified=False)
            self.quarantine(record)
            raise
        self.store("verification", record, verified=True)

    def quarantine(self, record):
        body = {"resource": record["resource"], "correlation": {}, "action_request_id": None}
        self.store("quarantine", body, record=record)


def hello(_):
    features = ["validate", "digest", "verify", "audit", "submit", "approve", "store"]
    suite = {"spec": "1.0.0", "features": dict.fromkeys(features, "native")}
    limits = {"sessions": 200}
    return {
        "name": "other",
        "version": "1",
        "protocol": 1,
        "suites": {"action": suite},
        "limits": limits,
    }


def main():
    sessions = {}
    methods = {
        "hello": hello,
        "session.open": lambda params: sessions.update({params["session"]: Session(params)}),
        "session.close": lambda params: sessions.update({params["session"]: None}),
        "action.validate": lambda params: validate(parse(params["record"])),
        "action.digest": lambda params: {"digest": digest(parse(params["record"]))},
        "action.verify": verify,
        "action.submit": lambda params: sessions[params["session"]].submit(params),
        "action.approve": lambda params: sessions[params["session"]].approve(params),
        "action.audit": lambda params: sessions[params["session"]].audit(params),
    }
    for line in sys.stdin.buffer:
        message = json.loads(line)
        try:
            result = {"status": "ok"} | (methods[message["method"]](message["params"]) or {})
        except Denied as denial:
            result = {"status": "refused", "code": str(denial), "native_error": "nein"}
        reply = {"jsonrpc": "2.0", "id": message["id"], "result": result | {"node": "b"}}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
