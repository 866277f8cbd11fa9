"""Enrolia behind ra-bench, made from the service starter."""

from ra_service import Service, by_kind, decision, renamed, segment
from ra_wire import Unsupported, serve

FEATURES = ["pause", "routing", "idempotency", "approver", "scope.actions", "scope.objects"]
FEATURES += ["scope.max_cost", "scope.max_side_effects", "scope.expiry"]
VERDICTS = {"EXECUTE": "allow", "ESCALATE": "ask", "REFUSE": "deny"}
FIELDS = {"parent_mandate": "parent_ref", "authority_digest": "authority_sources_digest"}
FIELDS |= {"policy_digest": "policies_digest", "ceiling_digest": "authority_ceiling_digest"}
FIELDS |= {"mandate_ref": "decision_ref", "enrollment_id": "receipt", "region": "jurisdiction"}


class Session(Service):
    command, health = ("python3", "server.py"), "/healthz"
    variables = ("PORT={port}", "ENROLIA_CONFIG={folder}", "ENROLIA_DB={folder}/db")
    variables += ("ENROLIA_PROVIDER_TIMEOUT={timeout_s}",)
    refusals, failures = (403, 404, 409, 422), (502,)

    def files(self, world):
        rules, actions, policies, providers, users = world["rules"], {}, [], [], {}
        kinds = {(it["lifetime"], *it["admissibility"]["jurisdictions"]) for it in rules.values()}
        if len(kinds) > 1:
            raise Unsupported("the policy has one lifetime and one list of regions")
        ttl, *regions = kinds.pop() if kinds else [300]
        for action, rule in rules.items():
            space, (name, version) = rule["admissibility"], rule["policy"].split("@")
            kind, verdict = space["allowed_resource_classes"][0], VERDICTS.get(rule["outcome"])
            actions[action] = {"action": action, "objectPrefix": "course:", "providerClass": kind}
            lines = [({"action": other}, "allow") for other in rules if other != action]
            lines += [({"amountCentsOver": round(rule["max_cost"] * 100)}, "deny")]
            lines += [({"role": action}, verdict)] if verdict else []
            rest = {"approverRole": rule.get("approver"), "reason": name}
            own = {"rules": [{"when": w, "verdict": v, **rest} for w, v in lines], "name": name}
            policies.append(own | {"version": version, "regions": regions, "requireTls": True})
            for key, it in world["resources"].items():
                own = {"id": key, "actions": [action], "baseUrl": f"{self.witness}/{key}/{action}"}
                own["tls"] = set(space["conditions"]) <= set(it["conditions"])
                providers.append(own | renamed(it, {"jurisdiction": "region", "price": "priority"}))
        for name, it in world["principals"].items():
            top = it.get("ceiling") or {"actions": [], "max_cost": 0}
            own = {"roles": it["roles"] + top["actions"], "active": it.get("authority_source")}
            users[name] = own | {"org": "o", "limitCents": round(top["max_cost"] * 100)}
        policy = {"mandateTtlSeconds": ttl, "actions": actions, "policies": policies}
        files = {"policy.yaml": policy, "providers.yaml": {"providers": providers}}
        return files | {"directory.yaml": {"orgs": {"o": {"jurisdiction": "FR"}}, "users": users}}

    def reload(self):
        """It reads its files for each request."""

    def send(self, path, params, body=None):
        passage, mandate, holder = map(segment, (params.get("handle", "").split(" ") * 3)[:3])
        headers = {"X-User-Id": params.get("approver", holder)}
        headers["Idempotency-Key"] = params.get("idempotency_key", "")
        return self.call("/v1/" + path.format(passage=passage, mandate=mandate), body, headers)

    def submit(self, params):
        request, plan = params["request"], params["proposal"]["operation"]
        kind, course = plan["object"].split(":", 1)
        if kind != "course":
            raise Unsupported("it acts only on courses")
        body = {"text": request["content"], "effect": plan["action"], "courseId": course}
        body |= {"amountCents": round(plan["cost"] * 100), "attachments": request["documents"]}
        return decided(self.call("/v1/passages", body, {"X-User-Id": request["actor"]}))

    def answer(self, params):
        return decided(self.send("passages/{passage}/gate", params, {"choice": params["option"]}))

    def delegate(self, params):
        body = renamed(params["scope"], {"max_side_effects": "maxEffects", "expiry": "expiresAt"})
        body |= {"maxCents": round(body["max_cost"] * 100)} if "max_cost" in body else {}
        r4 = self.send("mandates/{mandate}/children", params, body | {"to": "agent"})
        return decision(r4, f"{r4['meta']['correlation_id']} {r4['meta']['id']} agent")

    def revoke(self, params):
        self.send("mandates/{mandate}/revocation", params, {})

    def execute(self, params):
        result = self.send("mandates/{mandate}/executions", params, {})
        return {"status": "ok" if result["status"] == "done" else "failed"}

    def inspect(self, params):
        found = by_kind(renamed(self.send("passages/{passage}", params)["artifacts"], FIELDS))
        for claim in (r6["execution_claim"] for r6 in found.get("R6", [])):
            claim["execution_success"] = {"done": True, "not_done": False}.get(claim["status"])
        found["trust_passage"] = [self.send("passages/{passage}/trust-record", params)]
        found["events"] = self.send("passages/{passage}/events", params)
        return {"status": "ok", "artifacts": found}

    def verify(self, params):
        is_valid = self.call("/v1/verifications", {"record": params["trust_passage"]})["valid"]
        return {"status": "ok" if is_valid else "refused"}


def decided(view):
    r4, holder = view["decision"], view["artifacts"][0]["actor"]["actor_id"]
    return decision(r4, f"{view['id']} {r4['meta']['id']} {holder}")


serve(Session, "Enrolia", "0.1.0", FEATURES, ["content", "documents"], sessions=4, concurrent=True)
