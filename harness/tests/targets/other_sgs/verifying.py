"""The verifier. It signs no dates, and has no notion of providers or trust levels."""

import base64
import hashlib
from datetime import UTC, datetime
from itertools import groupby

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric import padding
from cryptography.hazmat.primitives.hashes import SHA512
from cryptography.hazmat.primitives.serialization import load_pem_public_key

SCHEME = (padding.PSS(padding.MGF1(SHA512()), 32), SHA512())


class Rejection(Exception):
    pass


def require(holds, code):
    if not holds:
        raise Rejection(code)


def canonical_lines(body):
    """The width of a gap does not count, and nor does the order within one list of bullets."""
    lines = filter(None, (" ".join(line.split()) for line in body.splitlines()))
    runs = groupby(lines, key=lambda line: line.startswith("* "))
    return [line for is_list, run in runs for line in (sorted(run) if is_list else run)]


def digest(prompt):
    front, lines = prompt["front_matter"], canonical_lines(prompt["body"])
    parts = [front.get("id"), front.get("version"), sorted(front["policy"].items()), lines]
    return base64.b64encode(hashlib.sha512(repr(parts).encode()).digest()).decode()


def seconds_until(text):
    try:
        return (datetime.fromisoformat(text) - datetime.now(UTC)).total_seconds()
    except ValueError:
        raise Rejection("DATE") from None


def check_dates(governance):
    require(seconds_until(governance["created_at"]) <= 0, "EARLY")
    require(seconds_until(governance["expires_at"]) > 0, "LATE")


def current(table, name):
    record = table.get(name)
    require(record and record.get("revoked") is False, "DISTRUSTED")
    require(seconds_until(record["expires_at"]) > 0, "LAPSED")
    return record


def verify(prompt, context, look_up):
    governance = prompt["front_matter"].get("governance", {})
    require(prompt["front_matter"].get("id"), "NAMELESS")
    require(governance.get("signature") and governance.get("hash") == digest(prompt), "SEAL")
    check_dates(governance)

    policy = prompt["front_matter"]["policy"]
    require(set(policy["allowed_tools"]) <= set(context["tools"]), "TOOLS")
    require(set(policy["scopes"]) <= set(context["scopes"]), "SCOPES")
    require(policy["max_token_budget"] <= context["token_budget"], "BUDGET")

    link = signer = current(look_up("signers"), governance["signer_id"])
    issuers, anchors = look_up("issuers"), look_up("anchors")
    while link["issuer"] not in anchors:
        name = link["issuer"]
        link = current(issuers, name)
        del issuers[name]
    try:
        key = load_pem_public_key(signer["public_key"].encode())
        key.verify(bytes.fromhex(governance["signature"]), governance["hash"].encode(), *SCHEME)
    except (InvalidSignature, ValueError):
        raise Rejection("FORGED") from None
