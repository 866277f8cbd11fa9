//! A random snapshot, as a case states one: by how it differs from the base.
//!
//! No key comes twice and every component is a published one: the contract leaves the rest open.

use std::collections::BTreeSet;

use ra_bench_schemas::cwa::{Renderer, Slot, Tokenizer};
use serde_json::{Value, json};

use crate::suites::cwa::case::list;
use crate::util::random::Random;
use crate::util::text::joined;

const SNAPSHOTS_FOR_EACH_INVALID: usize = 12;

pub fn draw(random: &mut Random, base: &Value) -> Value {
    let mut items: Vec<_> = (0..2 + random.below(14)).map(|number| item(random, number)).collect();
    let mut snapshot = json!({
        "budget": {"input": random.below(160)},
        "tokenizer": random.pick(Tokenizer::ALL).id(),
        "renderer": random.pick(Renderer::ALL).id(),
        "capabilities": {"policy_producer": "toolbox", "allow_list_version": "1", "allowed_ids": ["i2", "i3", "i4", "i5"]},
        "route_policy": policy(random),
        "conflicts": conflicts(random, &items),
    });
    random.vary(&mut snapshot["budget"], 4, json!({"margin_percent": [0, 1, 33, 100]}));
    if let Some(placement) = placement(random, list(&base["snapshot"]["profile"]["placement"])) {
        snapshot["profile"] = json!({"placement": placement});
    }
    let reported: Vec<_> = (0..random.below(8).saturating_sub(5)).map(|_| report(random)).collect();
    if random.one_in(SNAPSHOTS_FOR_EACH_INVALID) {
        json_patch::merge(&mut snapshot, &flaw(random));
    }
    // So that batches come in any order.
    let first = random.below(items.len());
    items.rotate_left(first);
    let base_items: Vec<_> = list(&base["items"]).iter().map(|item| &item["id"]).collect();
    json!({"snapshot": snapshot, "without": base_items, "items": items, "reported": reported})
}

/// A patch that breaks one snapshot check.
fn flaw(random: &mut Random) -> Value {
    let group =
        |id: &str, other: &str| json!({"id": id, "kind": "instruction", "items": ["i0", other]});
    random.pick([
        json!({"assembly_time": "2026-02-30T00:00:00Z"}),
        json!({"assembly_time": "2026-03-02 09:00:00Z"}),
        json!({"extra": 1}),
        json!({"scope": "all"}),
        json!({"scope": {"user": {"raw": "\"\\ud800\""}}}),
        json!({"budget": {"input": -1}}),
        json!({"budget": {"input": 1.5}}),
        json!({"budget": {"input": {"raw": "1e400"}}}),
        json!({"profile": {"route": "another"}}),
        json!({"profile": {"route_policy_version": "another"}}),
        json!({"profile": {"spec": "cwa/0"}}),
        json!({"profile": {"evaluation": {"status": "evaluated"}}}),
        json!({"conflicts": [group("g", "nobody")]}),
        json!({"conflicts": [group("g", "i1"), group("h", "i1")]}),
        json!({"conflicts": [{"id": "g", "kind": "fact", "fact": "unlisted", "items": ["i0", "i1"]}]}),
    ])
}

fn placement(random: &mut Random, usual: &[Value]) -> Option<Vec<Value>> {
    let mut placement = usual.to_vec();
    let chosen = random.among(0..usual.len())?;
    match random.below(7) {
        0 => drop(placement.remove(chosen)),
        1 => placement.push(usual[chosen].clone()),
        2 => placement.insert(0, json!({"slot": "governance.examples", "wrap": "system"})),
        _ => return None,
    }
    Some(placement)
}

fn conflicts(random: &mut Random, items: &[Value]) -> Vec<Value> {
    let ids = items.iter().filter_map(|item| item["id"].as_str().filter(|id| id.starts_with('i')));
    let ids = Vec::from_iter(ids.collect::<BTreeSet<_>>());
    let groups = ids.chunks(2 + random.below(2)).filter(|members| members.len() > 1);
    let groups = groups.take(random.below(3)).enumerate().map(|(number, members)| {
        let mut group =
            json!({"id": format!("g{number}"), "kind": "instruction", "items": members});
        if random.one_in(2) {
            (group["kind"], group["fact"]) = (json!("fact"), json!("hours"));
        }
        group
    });
    groups.collect()
}

fn report(random: &mut Random) -> Value {
    let (id, reason) = (random.pick(["gone", "old", "i9"]), random.pick(["expired", "revoked"]));
    json!({"from": random.pick(["notebook", "archive"]), "item_id": id, "reason": reason})
}

fn policy(random: &mut Random) -> Value {
    let actions = ["surface", "surface", "surface", "request_context", "refuse"];
    let mut policy = json!({"on_unresolved_instruction": random.pick(actions), "facts": {"hours": {
        "precedence": random.item(&json!([["lookup", "catalogue"], ["catalogue", "notebook", "visitor"]])),
        "freshness_tiebreak": random.one_in(2),
        "on_unresolved": random.pick(actions),
    }}});
    random.vary(&mut policy, 8, json!({
        "clock_skew_seconds": [0, 1], "parser": [false, false, true], "requires_evidence": [true],
        "tier_upgrades": [{"state.user": "compressible"}, {"evidence.tool_results": "protected"}],
        "default_overrides": [{"evidence.knowledge": {"token_budget": 4, "eligibility": "e"}}],
        "fitting_order": [[{"slot": "evidence.knowledge", "action": "omit"}], [{"slot": "interaction.history", "action": "compress"}]],
    }));
    for slot in &Slot::ALL[2..10] {
        let mut rules = Value::Null;
        random.vary(&mut rules, 5, json!({
            "priority": [-1, 1], "order_by": [["freshness"], ["-freshness", "-relevance"]], "max_tokens": [0, 6, 15],
            "min_tokens": [1, 8], "supersede": ["source"], "dedupe": ["exact"], "max_per_source": [1, 2],
        }));
        random.vary(&mut rules, 20, json!({
            "min_relevance": [0.5], "max_age_seconds": [3599, 3600], "required_scope": [["user"]], "source_prefix": ["sh"],
        }));
        if !rules.is_null() {
            policy["slots"][slot.name()] = rules;
        }
    }
    policy
}

fn text(random: &mut Random, most_words: usize) -> Value {
    let words = ["loan", "é", "<b>", "a&b", "\u{1f4da}", "due\u{a0}soon", "\"q\"\n", "x\u{1c}y"];
    joined((0..=random.below(most_words)).map(|_| random.pick(words)), " ").into()
}

/// Of any size, with any number of digits.
fn score(random: &mut Random) -> f64 {
    let digits =
        (random.below(1 << 26) as f64).mul_add(f64::from(1 << 27), random.below(1 << 27) as f64);
    (0..random.below(70)).fold(digits, |number, _| number / 2.0)
}

/// The first two are the instructions and the query.
fn item(random: &mut Random, number: usize) -> Value {
    let slot = match (number, random.below(3)) {
        (0, _) => "governance.instructions",
        (1, _) => "interaction.query",
        (_, 0) => "evidence.knowledge",
        _ => random.pick(Slot::ALL).name(),
    };
    let mut item = json!({"id": format!("i{number}"), "slot": slot, "body": text(random, 8)});
    let variant = |id, body| json!({"id": id, "body": body});
    let variants = json!([
        [variant("a", text(random, 4))],
        [variant("a", text(random, 2)), variant("b", text(random, 4))]
    ]);
    let scores = json!([0.1, 0.5, 0.9, score(random)]);
    random.vary(&mut item, 3, json!({
        "relevance": scores, "source": ["shelf", "web"], "variants": variants, "body": ["same text", " same  text"],
        "freshness": ["2026-03-02T10:00:00+02:00", "2026-03-02T08:00:00.0000000001Z", "2024-02-29T00:00:00Z"],
        "conflict_policy": ["governs", "defers", "escalate"],
    }));
    random.vary(&mut item, if number < 2 { 600 } else { 45 }, json!({
        "id": ["i2", " ", 7, "\u{1f600}", "\u{ff5a}"], "from": ["stranger", "notebook", "archive"], "slot": ["nowhere", null],
        "authority": ["user", "untrusted", "boss"], "trust": ["untrusted", 1], "injection_risk": ["none", "untrusted_content"],
        "tier": ["protected", "compressible", "droppable"], "token_budget": [0, 3, null], "lineage": ["generated"],
        "revoked_by": ["x"], "expires": ["2026-03-02T09:00:00Z"], "freshness": ["2026-03-02T09:00:00.5Z", "2026-02-30T00:00:00Z"],
        "scope": [{"user": "u-17"}, {"tenant": "other"}], "variants": [[variant("a", json!("x")), variant("a", json!("y"))]],
        "without": [["id"], ["body"], ["source"], ["freshness"], ["trust"], ["authority", "source_version"]],
    }));
    if item["slot"] != slot {
        item["like"] = json!(slot);
    }
    item
}
