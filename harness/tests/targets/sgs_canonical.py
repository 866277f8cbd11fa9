"""The reference's canonical form and signatures, as docs/check.md describes them.

`sign PRIVATE_KEY PROMPT` prints the signed prompt. `verify PUBLIC_KEY PROMPT` fails on a bad one.
"""

import base64
import hashlib
import json
import sys
from pathlib import Path

import yaml
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, padding

verb, pem, path = sys.argv[1], Path(sys.argv[2]).read_bytes(), Path(sys.argv[3])
_, head, body = path.read_text("utf-8").split("---\n", 2)
front = yaml.safe_load(head)
governance = front["governance"]

parts = {name: front.get(name) for name in ("id", "version", "policy")}
parts |= {name: governance.get(name) for name in ("created_at", "expires_at")}
parts["body"] = "\n".join(line.rstrip(" \t\r") for line in body.split("\n")).strip("\n")
payload = json.dumps(parts, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()
digest = f"sha256:{hashlib.sha256(payload).hexdigest()}"


def scheme(key):
    sha256 = hashes.SHA256()
    return [ec.ECDSA(sha256)] if hasattr(key, "curve") else [padding.PKCS1v15(), sha256]


if verb == "sign":
    key = serialization.load_pem_private_key(pem, None)
    signature = base64.b64encode(key.sign(payload, *scheme(key))).decode()
    governance.update(hash_alg="SHA256", hash=digest, signature=signature)
    sys.stdout.buffer.write(f"---\n{yaml.safe_dump(front)}---\n{body}".encode())
else:
    key = serialization.load_pem_public_key(pem)
    key.verify(base64.b64decode(governance["signature"]), payload, *scheme(key))
    sys.exit(governance["hash"] != digest)
