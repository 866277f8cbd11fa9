"""The signature provider."""

from datetime import UTC, datetime
from functools import cache

from cryptography.hazmat.primitives.serialization import load_pem_private_key

from verifying import SCHEME, check_dates, digest, require


@cache
def private_key(pem):
    return load_pem_private_key(pem.encode(), None)


def sign(prompt, pem, habit):
    governance = prompt["front_matter"]["governance"]
    if habit == "careful":
        require(prompt["front_matter"].get("id"), "NAMELESS")
        check_dates(governance)
    else:
        governance["created_at"] = datetime.now(UTC).isoformat()
    for value in prompt["front_matter"]["policy"].values():
        if isinstance(value, list):
            value.sort()
    stated = digest(prompt)
    signature = private_key(pem).sign(stated.encode(), *SCHEME).hex()
    governance.update(hash_alg="SHA-512", hash=stated, signature=signature)
    return prompt
