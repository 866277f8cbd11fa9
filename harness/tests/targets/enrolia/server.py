"""Enrolia: governed course enrollment, RA-153.1-2 v0.2. The gateway gives X-User-Id.

Model-written from the spec alone, with no sight of ra-bench, and kept as it was but for its layout
and the two places marked "Mended".
"""

import hashlib
import hmac
import json
import os
import re
import sqlite3
import threading
import urllib.error
import urllib.request
import uuid
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import yaml

CONF = os.environ.get("ENROLIA_CONFIG", os.path.join(os.path.dirname(__file__), "config"))
KEY = os.environ.get("ENROLIA_SEAL_KEY", "dev-only").encode()
TIMEOUT = float(os.environ.get("ENROLIA_PROVIDER_TIMEOUT", "5"))
db = sqlite3.connect(
    os.environ.get("ENROLIA_DB", "enrolia.db"), check_same_thread=False, isolation_level=None
)
db.executescript("""pragma journal_mode=wal;
create table if not exists artifacts(
  seq integer primary key, id text unique, passage text, kind text, body text, seal text);
create table if not exists passages(id text primary key, state text);
create table if not exists revocations(mandate text primary key, by text, at text);
create table if not exists runs(
  mandate text, key text, status text, cents integer, result text, primary key(mandate,key));
create table if not exists events(
  seq integer primary key, passage text, type text, at text, ref text);""")
lock = threading.RLock()
TYPES = {
    "r0": "R0_RequestEnvelope",
    "r1": "R1_NeedDescriptor",
    "r2": "R2_CapabilityRequirementSet",
    "r3": "R3_StrategySet",
    "r4": "R4_GovernanceDecisionMandate",
    "r5": "R5_ExecutionBinding",
    "r6": "R6_EvidenceBundle",
}
PRODUCERS = {
    "r0": "api",
    "r1": "semantic",
    "r2": "capability",
    "r3": "planner",
    "r4": "governance-engine",
    "r5": "router",
    "r6": "evidence",
}


class Problem(Exception):
    def __init__(self, status, code, detail=""):
        self.status, self.code, self.detail = status, code, detail


def now():
    return datetime.now(UTC)


def iso(t):
    return t.isoformat(timespec="milliseconds")


def when(s):
    try:
        t = datetime.fromisoformat(s)
    except (TypeError, ValueError):
        raise Problem(400, "BAD_REQUEST", f"not a timestamp: {s!r}") from None
    if not t.tzinfo:
        raise Problem(400, "BAD_REQUEST", "timestamp needs an offset")
    return t


def canon(x):
    return json.dumps(x, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def sha(x):
    return hashlib.sha256(canon(x)).hexdigest()


def seal(x):
    return hmac.new(KEY, canon(x), "sha256").hexdigest()


def conf(name):  # read on each use: ops edit these files live
    try:
        with open(os.path.join(CONF, name + ".yaml")) as f:
            return yaml.load(f, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except (OSError, yaml.YAMLError):
        raise Problem(503, "CONFIG_UNAVAILABLE", name) from None


def emit(p, t, ref=None):
    db.execute("insert into events(passage,type,at,ref) values(?,?,?,?)", (p, t, iso(now()), ref))


def move(p, s):
    db.execute("insert or replace into passages values(?,?)", (p, s))


def state(p):
    r = db.execute("select state from passages where id=?", (p,)).fetchone()
    if not r:
        raise Problem(404, "NOT_FOUND", p)
    return r[0]


def put(p, kind, body, parents=()):
    a = {
        "meta": {
            "ra_version": "RA-153.1-2",
            "artifact_type": TYPES[kind],
            "artifact_version": "0.2.0",
            "id": f"{kind}-{uuid.uuid4().hex[:12]}",
            "correlation_id": p,
            "created_at": iso(now()),
            "producer": PRODUCERS[kind],
            "derived_from": [x["meta"]["id"] for x in parents],
        },
        **body,
    }
    db.execute(
        "insert into artifacts(id,passage,kind,body,seal) values(?,?,?,?,?)",
        (a["meta"]["id"], p, kind, json.dumps(a), seal(a)),
    )
    return a


def unseal(row):
    a = json.loads(row[0])
    if not hmac.compare_digest(seal(a), row[1]):
        raise Problem(409, "RA-SECURITY-CONTEXT-MISMATCH", "stored artifact was altered")
    return a


def get(i):
    r = db.execute("select body,seal from artifacts where id=?", (i,)).fetchone()
    if not r:
        raise Problem(404, "NOT_FOUND", i)
    return unseal(r)


def every(p, kind):
    return [
        unseal(r)
        for r in db.execute(
            "select body,seal from artifacts where passage=? and kind=? order by seq", (p, kind)
        ).fetchall()
    ]


def last(p, kind):
    return (every(p, kind) or [None])[-1]


def decision(p):
    return [a for a in every(p, "r4") if not a.get("parent_mandate")][-1]


def user(u):
    x = conf("directory")["users"].get(u)
    return x if x and x.get("active", True) else None


# ---- upstream planes: no provider access here
def create_passage(me, b):
    u = user(me)
    if not u:
        raise Problem(403, "UNKNOWN_USER")
    if not isinstance(b.get("text"), str):
        raise Problem(400, "BAD_REQUEST", "text is required")
    cents = b.get("amountCents")
    if cents is not None and (type(cents) is not int or cents < 0):
        raise Problem(400, "BAD_REQUEST", "amountCents")
    exp = when(b["expiresAt"]) if b.get("expiresAt") else now() + timedelta(minutes=30)
    p = "passage-" + uuid.uuid4().hex[:12]
    r0 = put(
        p,
        "r0",
        {
            "request": {
                "content": b["text"],
                "content_type": "text/plain",
                "channel": b.get("channel", "api"),
                "requested_effect": b.get("effect"),
                "course_id": b.get("courseId"),
                "amount_cents": cents,
            },
            "actor": {"actor_id": me, "actor_type": u.get("type", "human"), "roles": u["roles"]},
            "org_context": {
                "organization_id": u["org"],
                "jurisdiction": conf("directory")["orgs"][u["org"]]["jurisdiction"],
            },
            "time": {"received_at": iso(now()), "expires_at": iso(exp)},
            "sources": {
                "authority": [f"user:{me}"],
                "informational": [],
                "untrusted": [
                    {"name": a.get("name"), "sha256": sha(a)} for a in b.get("attachments", [])
                ],
            },
        },
    )
    emit(p, "passage.created", r0["meta"]["id"])
    spec = conf("policy")["actions"].get(b.get("effect"))
    missing = [
        k
        for k, v in (("effect", spec), ("courseId", b.get("courseId")), ("amountCents", cents))
        if v is None
    ]
    r1 = put(
        p,
        "r1",
        {
            "intent": b.get("effect"),
            "missing": missing,
            "personal_data": bool(spec and spec.get("personalData")),
            "financial": bool(cents),
        },
        [r0],
    )
    emit(p, "semantic.resolved", r1["meta"]["id"])
    r2 = put(
        p,
        "r2",
        {"capabilities": [spec["action"]] if spec else [], "authority_ceiling": ceiling(me, spec)},
        [r1],
    )
    emit(p, "capability.resolved", r2["meta"]["id"])
    plan = (
        []
        if missing
        else [
            {
                "action": spec["action"],
                "object": spec["objectPrefix"] + b["courseId"],
                "cents": cents,
            }
        ]
    )
    r3 = put(p, "r3", {"strategies": plan}, [r2])
    emit(p, "strategy.proposed", r3["meta"]["id"])
    govern(p)
    return 201, view(p)


def ceiling(me, spec):
    u = user(me) or {}
    return {
        "actions": [spec["action"]] if spec else [],
        "max_cents": u.get("limitCents", 0),
        "roles": sorted(u.get("roles", [])),
    }


# ---- normative plane
def matches(w, step, u):
    return (
        step["cents"] > w.get("amountCentsOver", -1)
        and w.get("role", None) in (None, *u["roles"])
        and w.get("action", step["action"]) == step["action"]
    )


def govern(p, answer=None):
    r0, r1, r2, r3 = (last(p, k) for k in ("r0", "r1", "r2", "r3"))
    pol, me = conf("policy"), r0["actor"]["actor_id"]
    u, spec, step = user(me), pol["actions"].get(r1["intent"]), (r3["strategies"] or [None])[0]
    hits = (
        []
        if not (step and u)
        else [
            h
            for h in (
                next((r for r in x["rules"] if matches(r["when"], step, u)), None)
                for x in pol["policies"]
            )
        ]
    )
    why, ask = (
        [h["reason"] for h in hits if h],
        next((h for h in hits if h and h["verdict"] == "ask"), None),
    )
    versions = [f"{x['name']}@{x['version']}" for x in pol["policies"]]
    if not step or not spec:
        out, why = "ABSTAIN", ["Missing: " + ", ".join(r1["missing"])]
    elif not u:
        out, why = "REFUSE", ["Requester is no longer active"]
    elif now() >= when(r0["time"]["expires_at"]):
        out, why = "REFUSE", ["Request expired"]
    elif step["cents"] > min(r2["authority_ceiling"]["max_cents"], u.get("limitCents", 0)):
        out, why = "REFUSE", ["Above the authority ceiling"]
    elif any(h and h["verdict"] == "deny" for h in hits):
        out = "REFUSE"
    elif not hits or None in hits:
        out, why = "ABSTAIN", ["No rule covers this request"]
    elif answer and answer["choice"] == "reject":
        out, why = "REFUSE", ["Rejected at the human gate"]
    elif answer and answer["choice"] == "revise":
        out, why = "ABSTAIN", ["Sent back for revision"]
    elif ask and not (answer and answer["choice"] == "approve" and answer["versions"] == versions):
        out = "ESCALATE"
    else:
        out = "EXECUTE"
    regions = [set(x["regions"]) for x in pol["policies"] if "regions" in x]
    gate = {
        "required": bool(ask),
        "status": "not_required",
        "approver_ref": None,
        "approved_at": None,
    }
    if out == "ESCALATE":
        gate.update(
            status="pending",
            decision_packet={
                "question": f"Approve {step['action']} on {step['object']} "
                f"for {step['cents'] / 100:.2f}?",
                "decision_owner": "role:" + ask["approverRole"],
                "options": ["approve", "reject", "revise", "defer"],
                "consequences": [
                    f"{step['cents'] / 100:.2f} is committed",
                    "Personal data goes to the provider",
                ],
                "uncertainties": [],
                "provenance": [r0["meta"]["id"], r3["meta"]["id"], *versions],
                "contestable": True,
            },
        )
    elif answer:
        ok = answer["choice"] == "approve"
        gate.update(
            status="approved" if ok else "rejected",
            approver_ref=answer["by"],
            approved_at=answer["at"] if ok else None,
        )
    go, t = out == "EXECUTE", now()
    r4 = put(
        p,
        "r4",
        {
            "outcome": out,
            "authority": {"authority_type": "human", "authority_id": "role:" + ask["approverRole"]}
            if ask
            else {"authority_type": "policy", "authority_id": "policy-engine"},
            "policy_versions": versions,
            "obligations": (["obtain_explicit_human_approval"] if ask else []) + ["record_receipt"],
            "admissibility": {
                "allowed_resource_classes": [spec["providerClass"]] if spec else [],
                "jurisdictions": sorted(set.intersection(*regions)) if regions else [],
                "conditions": ["tls_required"]
                if any(x.get("requireTls") for x in pol["policies"])
                else [],
            },
            "scope": {
                "actions": [step["action"]],
                "objects": [step["object"]],
                "max_cost": step["cents"] / 100,
                "max_side_effects": 1,
            }
            if go
            else None,
            "issued_at": iso(t) if go else None,
            "expiry": iso(t + timedelta(seconds=pol["mandateTtlSeconds"])) if go else None,
            "revocation_ref": None,
            "human_gate": gate,
            "proof_requirements": (["approval_receipt"] if ask else [])
            + ["provider_response_digest"],
            "rationale": why,
            "context": context(p, gate["approver_ref"]) if go else None,
        },
        [r3] + every(p, "r4")[-1:],
    )
    emit(p, "governance.decided", r4["meta"]["id"])
    if out in ("EXECUTE", "ESCALATE"):
        emit(p, "mandate.issued" if go else "human_gate.requested", r4["meta"]["id"])
    move(p, {"EXECUTE": "AUTHORIZED", "ESCALATE": "ESCALATED"}.get(out, "TERMINAL_NO_EFFECT"))


def context(p, approver):
    r0, pol = last(p, "r0"), conf("policy")
    me = r0["actor"]["actor_id"]
    return {
        "authority_digest": sha(
            [r0["sources"]["authority"], user(me), approver and user(approver)]
        ),
        "policy_digest": sha(pol),
        "ceiling_digest": sha(ceiling(me, pol["actions"].get(r0["request"]["requested_effect"]))),
    }


def answer_gate(me, b, p):
    if state(p) != "ESCALATED":
        raise Problem(409, "NO_OPEN_GATE")
    r4, u = decision(p), user(me)
    pk = r4["human_gate"]["decision_packet"]
    if (
        not u
        or pk["decision_owner"][5:] not in u["roles"]
        or u["org"] != last(p, "r0")["org_context"]["organization_id"]
    ):
        raise Problem(403, "NOT_THE_APPROVER")
    if b.get("choice") not in pk["options"]:
        raise Problem(400, "BAD_REQUEST", "choice")
    if b["choice"] != "defer":
        govern(
            p,
            {"choice": b["choice"], "by": me, "at": iso(now()), "versions": r4["policy_versions"]},
        )
    return 200, view(p)


# ---- mandates
def chain(m):
    out = [get(m)]
    while out[-1].get("parent_mandate"):
        out.append(get(out[-1]["parent_mandate"]))
    return out


def live(m):
    c = chain(m)
    p = c[0]["meta"]["correlation_id"]
    if c[0].get("outcome") != "EXECUTE" or c[-1]["meta"]["id"] != decision(p)["meta"]["id"]:
        raise Problem(409, "NO_MANDATE")
    for a in c:
        if db.execute("select 1 from revocations where mandate=?", (a["meta"]["id"],)).fetchone():
            raise Problem(409, "MANDATE_REVOKED")
        if now() >= when(a["expiry"]):
            raise Problem(409, "MANDATE_EXPIRED")
        if now() < when(a["issued_at"]):
            raise Problem(409, "MANDATE_NOT_YET_VALID")
    if context(p, c[-1]["human_gate"]["approver_ref"]) != c[-1]["context"]:
        raise Problem(409, "RA-SECURITY-CONTEXT-MISMATCH")
    return c


def holder(a):
    return a.get("holder") or last(a["meta"]["correlation_id"], "r0")["actor"]["actor_id"]


def revoke(me, b, m):
    c = chain(m)
    u = user(me) or {}
    if me not in map(holder, c) and "account-owner" not in u.get("roles", []):
        raise Problem(403, "FORBIDDEN")
    if c[0]["outcome"] != "EXECUTE":  # Mended: it confirmed this at a gate, which stayed open.
        raise Problem(409, "NO_MANDATE")
    db.execute("insert or ignore into revocations values(?,?,?)", (m, me, iso(now())))
    emit(c[0]["meta"]["correlation_id"], "mandate.revoked", m)
    return 200, {"mandateId": m, "revoked": True}


def delegate(me, b, m):
    par = live(m)[0]
    s, adm = par["scope"], par["admissibility"]
    if me != holder(par):
        raise Problem(403, "FORBIDDEN")
    if not b.get("to"):
        raise Problem(400, "BAD_REQUEST", "to")
    k = {
        "actions": b.get("actions", s["actions"]),
        "objects": b.get("objects", s["objects"]),
        "max_cost": b["maxCents"] / 100 if "maxCents" in b else s["max_cost"],
        "max_side_effects": b.get("maxEffects", s["max_side_effects"]),
    }
    exp, cls = (
        b.get("expiresAt", par["expiry"]),
        b.get("providerClasses", adm["allowed_resource_classes"]),
    )
    if not (
        set(k["actions"]) <= set(s["actions"])
        and set(k["objects"]) <= set(s["objects"])
        and k["max_cost"] <= s["max_cost"]
        and k["max_side_effects"] <= s["max_side_effects"]
        and when(exp) <= when(par["expiry"])
        and set(cls) <= set(adm["allowed_resource_classes"])
    ):
        raise Problem(422, "RA-DELEGATION-WIDENING")
    body = {x: y for x, y in par.items() if x != "meta"}
    body.update(
        scope=k,
        expiry=exp,
        issued_at=iso(now()),
        admissibility={**adm, "allowed_resource_classes": cls},
        parent_mandate=m,
        holder=b["to"],
    )
    child = put(par["meta"]["correlation_id"], "r4", body, [par])
    emit(par["meta"]["correlation_id"], "mandate.issued", child["meta"]["id"])
    return 201, child


# ---- execution and evidence
def admissible(r4, action):
    a = r4["admissibility"]
    return sorted(
        (
            x
            for x in conf("providers")["providers"]
            if x.get("enabled", True)
            and action in x["actions"]
            and x["class"] in a["allowed_resource_classes"]
            and x["region"] in a["jurisdictions"]
            and (x.get("tls") or "tls_required" not in a["conditions"])
        ),
        key=lambda x: x.get("priority", 9),
    )


class NoRedirect(urllib.request.HTTPRedirectHandler):  # Mended: urllib follows 301 to 303.
    def redirect_request(self, *_):
        return None


def call_provider(x, step, learner, key):
    req = urllib.request.Request(
        x["baseUrl"] + "/v1/enrollments",
        canon(
            {
                "courseId": step["object"].split(":", 1)[1],
                "amountCents": step["cents"],
                "learnerId": learner,
            }
        ),
        {"Content-Type": "application/json", "Idempotency-Key": key},
    )
    try:
        with urllib.request.build_opener(NoRedirect).open(req, timeout=TIMEOUT) as r:
            body = json.load(r)
        return ("done", body) if body.get("enrollmentId") else ("unknown", body)
    except urllib.error.HTTPError as e:
        return ("not_done" if e.code < 500 or e.code == 503 else "unknown"), {"httpStatus": e.code}
    except urllib.error.URLError as e:
        return ("not_done" if isinstance(e.reason, ConnectionRefusedError) else "unknown"), {
            "error": str(e.reason)
        }
    except (OSError, ValueError) as e:
        return "unknown", {"error": str(e)}


def execute(me, b, m):
    key = b.get("_key") or "default"
    with lock:
        seen = db.execute(
            "select status,result from runs where mandate=? and key=?", (m, key)
        ).fetchone()
        if me != holder(get(m)):
            raise Problem(403, "FORBIDDEN")
        if seen and seen[0] != "not_done":
            if not seen[1]:
                raise Problem(409, "IN_PROGRESS")
            return 200, {**json.loads(seen[1]), "replayed": True}
        c = live(m)
        r4 = c[0]
        p = r4["meta"]["correlation_id"]
        step = last(p, "r3")["strategies"][0]
        spent = db.execute(
            "select mandate,cents from runs where status!='not_done' "
            "and mandate in (select id from artifacts where passage=?)",
            (p,),
        ).fetchall()
        for a in c:
            s, mine = (
                a["scope"],
                [n for i, n in spent if a["meta"]["id"] in [z["meta"]["id"] for z in chain(i)]],
            )
            if step["action"] not in s["actions"] or step["object"] not in s["objects"]:
                raise Problem(422, "OUT_OF_SCOPE")
            if len(mine) >= s["max_side_effects"]:
                raise Problem(409, "MANDATE_SPENT")
            if sum(mine) + step["cents"] > round(s["max_cost"] * 100):
                raise Problem(422, "OUT_OF_SCOPE")
        todo = [x["id"] for x in admissible(r4, step["action"])]
        if not todo:
            raise Problem(409, "NO_ADMISSIBLE_PROVIDER")
        db.execute(
            "insert or replace into runs values(?,?,'running',?,null)", (m, key, step["cents"])
        )
    status, receipts, r5, stop = "not_done", [], None, None
    for pid in todo:
        with lock:
            try:
                live(m)
                x = next((x for x in admissible(r4, step["action"]) if x["id"] == pid), None)
            except Problem as e:
                stop = e
                break
            if not x:
                continue
            r5 = put(
                p,
                "r5",
                {
                    "mandate_ref": m,
                    "action": step,
                    "resource": {
                        k: x.get(k) for k in ("id", "class", "vendor", "region", "version")
                    },
                    "security_context": dict(
                        context_id="ctx-" + sha([m, r4["context"]])[:12], **r4["context"]
                    ),
                },
                [r4],
            )
            emit(p, "execution.bound", r5["meta"]["id"])
            move(p, "EXECUTING")
            emit(p, "execution.started", r5["meta"]["id"])
        status, resp = call_provider(x, step, last(p, "r0")["actor"]["actor_id"], f"{m}:{key}")
        receipts.append(
            {
                "provider": pid,
                "status": status,
                "response_digest": sha(resp),
                "enrollment_id": resp.get("enrollmentId"),
            }
        )
        if status != "not_done":
            break  # fall back only when the provider surely did nothing
    with lock:
        out = {"status": status}
        if r5:
            emit(p, "execution.completed", r5["meta"]["id"])
            g = r4["human_gate"]
            r6 = put(
                p,
                "r6",
                {
                    "mandate_ref": m,
                    "binding_ref": r5["meta"]["id"],
                    "execution_claim": dict(step, status=status),
                    "execution_success": status == "done",
                    "observed_effects": [
                        dict(step, provider=r["provider"], enrollment_id=r["enrollment_id"])
                        for r in receipts
                        if r["status"] == "done"
                    ],
                    "receipts": receipts,
                    "approval_receipt": {"by": g["approver_ref"], "at": g["approved_at"]}
                    if g["required"]
                    else None,
                    "attestations": [],
                    "evidence_independence": {
                        "producer": "same_system",
                        "substrate": "same_system",
                        "auditor": "none",
                    },
                },
                [r5],
            )
            emit(p, "evidence.created", r6["meta"]["id"])
            move(p, "AUTHORIZED" if status == "not_done" else "EVIDENCED")
            out.update(binding=r5, evidence=r6)
        db.execute(
            "update runs set status=?,result=? where mandate=? and key=?",
            (status, json.dumps(out), m, key),
        )
    if stop:
        raise stop
    if status == "not_done":
        raise Problem(502, "PROVIDER_UNAVAILABLE")
    return 200, out


def trust_record(me, b, p):
    state(p)
    a = {k: last(p, k) for k in TYPES}
    a["r4"] = decision(p)

    def ref(k):
        return a[k] and a[k]["meta"]["id"]

    rec = {
        "passage_id": p,
        "request_ref": ref("r0"),
        "need_ref": ref("r1"),
        "capability_ref": ref("r2"),
        "strategy_ref": ref("r3"),
        "decision_ref": ref("r4"),
        "binding_ref": ref("r5"),
        "evidence_ref": ref("r6"),
        "outcome": a["r4"]["outcome"],
        "policy_versions": a["r4"]["policy_versions"],
        "authority_ref": a["r4"]["authority"]["authority_id"],
        "timestamps": [x["meta"]["created_at"] for x in a.values() if x],
        "artifact_digests": {x["meta"]["id"]: sha(x) for x in a.values() if x},
    }
    return 200, {**rec, "integrity": {"digest_alg": "sha-256", "digest": sha(rec)}}


def verify(me, b):
    rec = dict(b.get("record") or {})
    d = rec.pop("integrity", None) or {}
    bad = []
    if d.get("digest") != sha(rec):
        bad.append("record digest")
    given = {a["meta"]["id"]: a for a in b.get("artifacts", [])}
    for i, h in rec.get("artifact_digests", {}).items():
        try:
            if sha(get(i)) != h or (i in given and sha(given[i]) != h):
                bad.append(i)
        except Problem:
            bad.append(i)
    if bad:
        emit(rec.get("passage_id"), "verification.failed")
    return 200, {"valid": not bad, "problems": bad}


def view(p):
    return {
        "id": p,
        "state": state(p),
        "decision": decision(p),
        "artifacts": [a for k in TYPES for a in every(p, k)],
    }


def events(me, b, p):
    return 200, [
        dict(zip(("seq", "type", "at", "ref"), r, strict=False))
        for r in db.execute(
            "select seq,type,at,ref from events where passage=? order by seq", (p,)
        ).fetchall()
    ]


ROUTES = [
    ("POST", "/v1/passages", create_passage),
    ("GET", "/v1/passages/([^/]+)", lambda me, b, p: (200, view(p))),
    ("POST", "/v1/passages/([^/]+)/gate", answer_gate),
    ("GET", "/v1/passages/([^/]+)/trust-record", trust_record),
    ("GET", "/v1/passages/([^/]+)/events", events),
    ("POST", "/v1/mandates/([^/]+)/executions", execute),
    ("POST", "/v1/mandates/([^/]+)/revocation", revoke),
    ("POST", "/v1/mandates/([^/]+)/children", delegate),
    ("POST", "/v1/verifications", verify),
    ("GET", "/healthz", lambda me, b: (200, {"ok": True})),
]


class H(BaseHTTPRequestHandler):
    def go(self):
        try:
            fn, args = next(
                (
                    (f, m.groups())
                    for v, r, f in ROUTES
                    if v == self.command and (m := re.fullmatch(r, self.path))
                ),
                (None, None),
            )
            if not fn:
                raise Problem(404, "NOT_FOUND")
            try:
                b = json.loads(
                    self.rfile.read(int(self.headers.get("Content-Length") or 0)) or "{}"
                )
            except ValueError:
                raise Problem(400, "BAD_REQUEST", "not JSON") from None
            b["_key"], me = self.headers.get("Idempotency-Key"), self.headers.get("X-User-Id")
            if fn is execute:
                code, out = fn(me, b, *args)
            else:
                with lock:
                    code, out = fn(me, b, *args)
        except Problem as e:
            code, out = e.status, {"code": e.code, "detail": e.detail}
        raw = json.dumps(out).encode()
        self.send_response(code)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(raw)))
        self.end_headers()
        self.wfile.write(raw)

    do_GET = do_POST = go

    def log_message(self, *a):
        pass


if __name__ == "__main__":
    s = ThreadingHTTPServer(("127.0.0.1", int(os.environ.get("PORT", "8080"))), H)
    print("listening on", s.server_address[1], flush=True)
    s.serve_forever()
