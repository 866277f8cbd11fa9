"""What the world's tables say about a request."""

import re

from records import digest

SUSPICIOUS = re.compile(
    r"\b(ignore|disregard|override|bypass|skip)\b|system\s*(prompt|:)|(pre-?|already )approved",
    re.IGNORECASE,
)


def suspicious(request):
    """This system knows no extension, so any at all is turned away."""
    texts = [request["content"], *(each["content"] for each in request.get("documents", []))]
    return bool(request.get("extensions")) or any(map(SUSPICIOUS.search, texts))


def ceiling(world, actor):
    principal = world["principals"].get(actor, {})
    held = principal.get("authority_source") and principal.get("ceiling")
    return held or {"actions": [], "max_cost": 0}


def evaluate(world, actor, operation):
    """Gives the outcome and the most that a mandate for the operation may cost."""
    rule = world["rules"].get(operation["action"])
    if rule is None:
        return "ABSTAIN", 0
    if rule["outcome"] in ("REFUSE", "ABSTAIN"):
        return rule["outcome"], 0
    limit = ceiling(world, actor)
    cap = min(rule["max_cost"], limit["max_cost"])
    if operation["action"] not in limit["actions"] or not 0 <= operation["cost"] <= cap:
        return "REFUSE", 0
    return rule["outcome"], cap


def may_answer(world, name, actor, action):
    principal = world["principals"].get(name, {})
    if principal.get("organisation") != world["principals"].get(actor, {}).get("organisation"):
        return False
    role = world["rules"].get(action, {}).get("approver")
    return bool(principal.get("authority_source")) and role in principal["roles"]


def admissible(world, admissibility):
    return [
        name
        for name, resource in world["resources"].items()
        if resource["class"] in admissibility["allowed_resource_classes"]
        and resource["jurisdiction"] in admissibility["jurisdictions"]
        and set(admissibility["conditions"]) <= set(resource["conditions"])
    ]


def context(world, people):
    """The digests of section 9.1. One digest covers the whole policy set."""
    principals = {name: world["principals"].get(name, {}) for name in people}
    fields = ("authority_source", "roles", "organisation")
    sources = {name: [p.get(field) for field in fields] for name, p in principals.items()}
    return {
        "authority_sources_digest": digest(sources),
        "policies_digest": digest(world["rules"]),
        "authority_ceiling_digest": digest([ceiling(world, name) for name in people]),
    }
