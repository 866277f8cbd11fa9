//! A small valid snapshot, and ways to vary it and to read its trace.

use ra_bench_schemas::cwa::Slot;
use serde_json::{Value, json};

use crate::cwa::{Assembly, Error, assemble};

pub const NOW: &str = "2030-06-01T12:00:00Z";
pub const EARLIER: &str = "2030-06-01T11:59:00Z";

/// Each producer is named after its kind.
const PRODUCERS: [&str; 7] =
    ["policy", "state", "retrieval", "memory", "mcp", "capability_policy", "interaction"];

/// A JSON merge patch: `null` removes a member.
pub fn merge(target: &mut Value, patch: Value) {
    let Value::Object(changes) = patch else { return *target = patch };
    if !target.is_object() {
        *target = json!({});
    }
    for (key, change) in changes {
        if !change.is_null() {
            merge(&mut target[&key], change);
        } else if let Some(members) = target.as_object_mut() {
            members.remove(&key);
        }
    }
}

/// An admissible one-word item. Its `from` member, which `snapshot` takes off, names its producer.
pub fn item(id: &str, slot: Slot, changes: Value) -> Value {
    let (from, authority) = match slot {
        Slot::Capabilities => ("capability_policy", "governing"),
        Slot::Instructions | Slot::Examples | Slot::OutputContract => ("policy", "governing"),
        Slot::UserState | Slot::TaskState => ("state", "state"),
        Slot::Knowledge => ("retrieval", "reference_only"),
        Slot::ToolResults => ("mcp", "observation"),
        Slot::Memory => ("memory", "generated"),
        Slot::History | Slot::Query => ("interaction", "user"),
    };
    let mut item = json!({
        "from": from, "id": id, "slot": slot, "source": "origin", "source_version": "1",
        "authority": authority, "trust": "verified", "freshness": EARLIER, "body": id,
        "expires": "2031-01-01T00:00:00Z", "relevance": 1,
    });
    merge(&mut item, changes);
    item
}

/// `items`, with the instruction `rule` and the query `ask`. Those two cost 8 tokens, and every
/// other occurrence costs 3 more than its body.
pub fn snapshot(items: &[Value], changes: Value) -> Value {
    let required =
        [item("rule", Slot::Instructions, json!({})), item("ask", Slot::Query, json!({}))];
    let batches = PRODUCERS.map(|kind| {
        let mut own: Vec<_> = items.iter().chain(&required).cloned().collect();
        own.retain_mut(|item| item.as_object_mut().unwrap().remove("from").unwrap() == kind);
        json!({"producer": {"id": kind, "kind": kind}, "items": own, "excluded": []})
    });
    let listings = PRODUCERS.map(|kind| (kind, json!({"kind": kind, "slots": Slot::ALL})));
    let mut snapshot = json!({
        "assembly_time": NOW,
        "scope": {"tenant": "t"},
        "budget": {"input": 1000, "reserved_output": 0},
        "profile": {
            "spec": "cwa/draft", "id": "p", "version": 1, "route": "r", "model_family": null,
            "route_policy_version": "1", "placement": placing(&Slot::ALL),
            "evaluation": {
                "status": "unevaluated", "suite": null, "date": null, "result": null,
                "artifact": null,
            },
        },
        "route_policy": {"route": "r", "version": "1", "producers": Value::from_iter(listings)},
        "tokenizer": "fixture-whitespace/v1",
        "renderer": "fixture-xml/v1",
        "batches": batches,
        "conflicts": [],
    });
    merge(&mut snapshot, changes);
    snapshot
}

pub fn placing(slots: &[Slot]) -> Value {
    slots.iter().map(|slot| json!({"slot": slot, "wrap": "xml:x"})).collect()
}

/// The change that gives one slot these route rules.
pub fn slot_rules(slot: Slot, rules: Value) -> Value {
    json!({"route_policy": {"slots": {slot.name(): rules}}})
}

pub fn both(mut changes: Value, more: Value) -> Value {
    merge(&mut changes, more);
    changes
}

pub fn words(count: usize) -> String {
    "w ".repeat(count)
}

/// A body of `count` words, and variants `v0`, `v1`, ... of the given lengths.
pub fn sized(count: usize, variants: &[usize]) -> Value {
    let variants = variants.iter().enumerate().map(|(index, &count)| {
        let id = format!("v{index}");
        json!({"id": id, "body": words(count), "method": "m", "lineage": "extracted"})
    });
    json!({"body": words(count), "variants": Value::from_iter(variants)})
}

pub fn run(snapshot: &Value) -> Result<Assembly, Error> {
    assemble(snapshot.to_string().as_bytes())
}

pub fn trace(items: &[Value], changes: Value) -> Value {
    run(&snapshot(items, changes)).unwrap().trace
}

/// One line for each of `rows`: those of `members` that it has, separated by spaces.
pub fn lines(rows: &Value, members: &[&str]) -> Vec<String> {
    let line = |row: &Value| {
        let values = members.iter().filter_map(|member| row.get(member));
        values.map(|value| value.to_string().replace('"', "")).collect::<Vec<_>>().join(" ")
    };
    rows.as_array().unwrap().iter().map(line).collect()
}

pub fn exclusions(trace: &Value) -> Vec<String> {
    lines(&trace["excluded"], &["item_id", "reason", "superseded_by", "duplicate_of"])
}

/// A trace without the members that may differ from run to run.
pub fn comparable(mut trace: Value) -> Value {
    merge(&mut trace, json!({"trace_id": null, "timings": null}));
    if let Some(recovery) = trace.get_mut("recovery") {
        merge(recovery, json!({"detail": null}));
    }
    trace
}

/// A seeded linear congruential generator.
pub struct Dice(pub u64);

impl Dice {
    pub fn below(&mut self, bound: u64) -> u64 {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) % bound
    }

    pub fn sometimes(&mut self, bound: u64) -> Option<u64> {
        (self.below(3) == 0).then(|| self.below(bound))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len() as u64) as usize]
    }
}
