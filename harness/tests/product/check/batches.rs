use serde_json::{Value, json};

use super::saved::{check, item, merged};

const NOW: [&str; 2] = ["--at", "2026-03-02T09:00:00Z"];

fn batch(kind: &str, item: Value) -> Value {
    json!({"producer": {"id": "p", "kind": kind}, "items": [item], "excluded": []})
}

pub fn chunk(more: Value) -> Value {
    merged(&item("a", "evidence.knowledge", "reference_only", json!({"relevance": 0.1})), more)
}

fn memory(more: Value) -> Value {
    let expires = json!({"expires": "2026-03-02T09:00:00.0001Z"});
    merged(&item("a", "interaction.memory", "generated", expires), more)
}

pub fn route(listing: Value) -> Value {
    json!({"route": "desk", "version": "1", "producers": {"p": listing}})
}

#[test]
fn what_the_contract_allows_is_sound() {
    for (kind, item) in [
        ("retrieval", chunk(json!({"expires": "2020-01-01T00:00:00Z", "token_budget": 2.0}))),
        ("retrieval", chunk(json!({"tier": "droppable", "trust": "untrusted"}))),
        ("memory", memory(json!({"authority": "untrusted"}))),
        ("mcp", item("a", "evidence.tool_results", "observation", json!({}))),
        (
            "interaction",
            item("a", "interaction.history", "untrusted", json!({"lineage": "generated"})),
        ),
        ("capability_policy", item("a", "governance.capabilities", "governing", json!({}))),
    ] {
        check(&[&batch(kind, item)], &NOW).exits(0);
    }
}

#[test]
fn each_faulty_item_cites_its_requirement() {
    let variant = json!({"id": "a", "body": "Six.", "method": "cut", "lineage": "extracted"});
    for (kind, item, rule, field) in [
        ("retrieval", chunk(json!({"slot": 5})), "R-1", "slot"),
        ("retrieval", chunk(json!({"authority": "untrusted"})), "R-1", "authority"),
        (
            "interaction",
            item("a", "interaction.history", "user", json!({"lineage": "generated"})),
            "R-1",
            "authority",
        ),
        ("retrieval", chunk(json!({"body": null})), "R-2", "body"),
        ("retrieval", chunk(json!({"freshness": "2026-02-30T00:00:00Z"})), "R-2", "freshness"),
        ("policy", item("a", "state.user", "state", json!({})), "R-8", "slot"),
        ("memory", memory(json!({"expires": null})), "R-9", "expires"),
        ("retrieval", chunk(json!({"injection_risk": "none"})), "R-10", "injection_risk"),
        (
            "policy",
            item("a", "governance.examples", "governing", json!({"trust": "unverified"})),
            "R-10",
            "trust",
        ),
        (
            "retrieval",
            item("a", "evidence.tool_results", "observation", json!({})),
            "R-13",
            "relevance",
        ),
        ("retrieval", memory(json!({})), "R-13", "slot"),
        ("memory", chunk(json!({})), "R-14", "slot"),
        ("memory", memory(json!({"expires": "2026-03-02T10:00:00+01:00"})), "R-14", "expires"),
        ("memory", memory(json!({"revoked_by": "turn:9"})), "R-14", "revoked_by"),
        ("mcp", item("a", "governance.capabilities", "governing", json!({})), "R-15", "slot"),
        ("retrieval", chunk(json!({"variants": [variant]})), "R-18", "variants/0/id"),
    ] {
        check(&[&batch(kind, item)], &NOW).faults(rule, &format!("/items/0/{field}"));
    }
}

#[test]
fn exclusions_have_a_code_and_name_what_was_kept() {
    let with_row = |more| {
        let row = merged(&json!({"item_id": "b", "reason": "expired", "stage": "producer"}), more);
        check(&[&json!({"items": [chunk(json!({}))], "excluded": [row]})], &["--kind", "retrieval"])
    };
    with_row(json!({"reason": "duplicate_content", "duplicate_of": "a"})).exits(0);
    with_row(json!({"reason": "duplicate_content", "duplicate_of": "z"}))
        .faults("R-13", "/excluded/0/duplicate_of");
    with_row(json!({"reason": "superseded"})).faults("R-9", "/excluded/0/superseded_by");
    with_row(json!({"reason": "boring"})).faults("R-9", "/excluded/0/reason");
    with_row(json!({"item_id": "a"})).faults("R-2", "/items/0/id");
}

#[test]
fn what_needs_a_kind_a_time_or_a_route_waits_for_it() {
    let bare = json!({"items": [memory(json!({}))], "excluded": []});
    check(&[&bare], &NOW).exits(3).says("give --kind");
    check(&[&bare], &["--kind", "memory"]).exits(3).says("give --at");
    check(&[&bare], &["--kind", "memories"]).exits(2);
    let remembers = route(json!({"kind": "memory", "slots": ["interaction.memory"]}));
    check(&[&bare, &remembers], &["--producer", "p", NOW[0], NOW[1]]).exits(0);

    let unmarked = batch("mcp", chunk(json!({"injection_risk": "none"})));
    let server = |verified| {
        route(json!({"kind": "mcp", "slots": ["evidence.knowledge"], "verified": verified}))
    };
    check(&[&unmarked], &[]).exits(3);
    check(&[&unmarked, &server(true)], &[]).exits(0);
    check(&[&unmarked, &server(false)], &[]).faults("R-15", "/items/0/injection_risk");
    check(&[&unmarked, &remembers], &[]).faults("R-15", "/producer");
}
