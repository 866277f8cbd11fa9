//! The reference beside the CWA authors' assembler, on seeded random snapshots.

use std::collections::BTreeSet;
use std::time::Duration;

use ra_bench::judge::json_difference;
use ra_bench::target::{Embedded, Once, ShellCommand, Target};
use ra_bench_reference::Reference;
use ra_bench_schemas::cwa::{Renderer, Slot, Tokenizer};
use ra_bench_schemas::protocol::cwa::{ASSEMBLE, Assemble, Bytes};
use serde_json::{Value, json};

use crate::support::project;
use crate::third_party::cwa_authors_adapter;

const SNAPSHOTS: u64 = 4000;

#[tokio::test]
#[ignore = "needs adapters/install"]
async fn the_reference_agrees_with_the_authors_assembler() {
    let timeout = Duration::from_secs(60);
    let ours = Embedded::new(Reference::default(), timeout);
    let command = ShellCommand { line: cwa_authors_adapter(), folder: None };
    let theirs = Once::new(&command, String::new(), String::new(), timeout);
    let base = std::fs::read_to_string(project("cases/cwa/base.yaml")).unwrap();
    let base: Value = serde_saphyr::from_str(&base).unwrap();

    let mut reached = BTreeSet::new();
    for seed in 0..SNAPSHOTS {
        let snapshot = Dice(seed).snapshot(&base).to_string();
        let params = json!(Assemble { snapshot: Bytes(snapshot.clone().into()) });
        let (our, their) =
            tokio::try_join!(ours.call(ASSEMBLE, params.clone()), theirs.call(ASSEMBLE, params))
                .unwrap();
        let (our, their) = (compared(our), compared(their));
        if let Some(difference) = json_difference(&their, &our) {
            panic!("seed {seed}: {difference:#?}\n{snapshot}");
        }
        let rows = our["trace"]["excluded"]
            .as_array()
            .into_iter()
            .flatten()
            .chain([&our["trace"]["refused"]]);
        reached.extend(
            rows.filter_map(|row| Some(row["reason"].as_str()?.split(':').next()?.to_owned())),
        );
        reached.extend((our["status"] == "refused").then(|| "a rejection".into()));
    }
    // 29 exclusion codes, 6 refusal codes and rejection.
    assert_eq!(reached.len(), 36, "{reached:?}");
}

fn compared(mut reply: Value) -> Value {
    let mut trace = reply["trace"].take();
    if trace.is_object() {
        json_patch::merge(
            &mut trace,
            &json!({"trace_id": null, "timings": null, "recovery": {"detail": null}}),
        );
    }
    json!({"status": reply["status"], "payload": reply["payload"], "trace": trace})
}

/// SplitMix64.
struct Dice(u64);

impl Dice {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e3779b97f4a7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58476d1ce4e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d049bb133111eb);
        (mixed ^ (mixed >> 31)) as usize % limit
    }

    fn pick(&mut self, choices: Value) -> Value {
        let choices = choices.as_array().unwrap();
        choices[self.below(choices.len())].clone()
    }

    /// Sets each field to one of its choices, one time in `rarity`.
    fn vary(&mut self, value: &mut Value, rarity: usize, choices: Value) {
        for (field, choices) in choices.as_object().unwrap() {
            if self.below(rarity) == 0 {
                value[field] = self.pick(choices.clone());
            }
        }
    }

    fn text(&mut self, most_words: usize) -> Value {
        let words = ["loan", "é", "<b>", "a&b", "\u{1f4da}", "due\u{a0}soon", "\"q\"\n"];
        (0..=self.below(most_words))
            .map(|_| words[self.below(words.len())])
            .collect::<Vec<_>>()
            .join(" ")
            .into()
    }

    fn snapshot(&mut self, base: &Value) -> Value {
        let mut snapshot = base["snapshot"].clone();
        json_patch::merge(
            &mut snapshot,
            &json!({
                "profile": {"id": "p", "route_policy_version": "v"},
                "route_policy": self.policy(),
                "budget": {"input": self.below(160)},
                "tokenizer": Tokenizer::ALL[self.below(2)].id(),
                "renderer": Renderer::ALL[self.below(3)].id(),
                "capabilities": {"policy_producer": "toolbox", "allow_list_version": "1", "allowed_ids": ["i2", "i3", "i4", "i5"]},
            }),
        );
        self.vary(&mut snapshot["budget"], 4, json!({"margin_percent": [0, 1, 33, 100]}));
        let placements = snapshot["profile"]["placement"].as_array_mut().unwrap();
        let chosen = self.below(placements.len());
        match self.below(6) {
            0 => drop(placements.remove(chosen)),
            1 => placements.push(placements[chosen].clone()),
            2 => placements.insert(0, json!({"slot": "governance.examples", "wrap": "system"})),
            _ => {}
        }

        let count = 2 + self.below(14);
        let mut batches: Vec<Value> = Vec::new();
        let mut ids = BTreeSet::new();
        for number in 0..count {
            let (producer, item) = self.item(base, number);
            ids.extend(item["id"].as_str().filter(|id| id.starts_with('i')).map(String::from));
            let kind = snapshot["route_policy"]["producers"][&producer]["kind"]
                .as_str()
                .unwrap_or("retrieval");
            match batches.iter_mut().find(|batch| batch["producer"]["id"] == producer) {
                Some(batch) => batch["items"].as_array_mut().unwrap().push(item),
                None => batches.push(json!({"producer": {"id": producer, "kind": kind}, "items": [item], "excluded": []})),
            }
        }
        let ids: Vec<String> = ids.into_iter().collect();
        let groups = ids.chunks(2 + self.below(2)).filter(|members| members.len() > 1).enumerate();
        for (number, members) in groups.take(self.below(3)) {
            let mut group =
                self.pick(json!([{"kind": "instruction"}, {"kind": "fact", "fact": "hours"}]));
            (group["id"], group["items"]) = (json!(format!("g{number}")), json!(members));
            snapshot["conflicts"].as_array_mut().unwrap().push(group);
        }
        snapshot["batches"] = batches.into();
        self.vary(
            &mut snapshot,
            150,
            json!({"assembly_time": ["2026-02-30T00:00:00Z"], "scope": [null], "extra": [1]}),
        );
        snapshot
    }

    fn policy(&mut self) -> Value {
        let actions = json!(["surface", "surface", "surface", "request_context", "refuse"]);
        let mut policy = json!({"version": "v", "slots": {}, "facts": {"hours": {
            "precedence": self.pick(json!([["lookup", "catalogue"], ["catalogue", "notebook", "visitor"]])),
            "freshness_tiebreak": self.below(2) == 0,
            "on_unresolved": self.pick(actions.clone()),
        }}});
        policy["on_unresolved_instruction"] = self.pick(actions);
        self.vary(&mut policy, 8, json!({
            "clock_skew_seconds": [0, 1], "parser": [false, false, true], "requires_evidence": [true],
            "tier_upgrades": [{"state.user": "compressible"}, {"evidence.tool_results": "protected"}],
            "default_overrides": [{"evidence.knowledge": {"token_budget": 4, "eligibility": "e"}}],
            "fitting_order": [[{"slot": "evidence.knowledge", "action": "omit"}], [{"slot": "interaction.history", "action": "compress"}]],
        }));
        for slot in &Slot::ALL[2..10] {
            let rules = &mut policy["slots"][slot.name()];
            *rules = json!({});
            self.vary(rules, 5, json!({
                "priority": [-1, 1], "order_by": [["freshness"], ["-freshness", "-relevance"]], "max_tokens": [0, 6, 15],
                "min_tokens": [1, 8], "supersede": ["source"], "dedupe": ["exact"], "max_per_source": [1, 2.0],
            }));
            self.vary(rules, 20, json!({
                "min_relevance": [0.5], "max_age_seconds": [3599, 3600], "required_scope": [["user"]], "source_prefix": ["sh"],
            }));
        }
        policy
    }

    /// The first two are the instructions and the query.
    fn item(&mut self, base: &Value, number: usize) -> (String, Value) {
        let slot = match (number, self.below(3)) {
            (0, _) => "governance.instructions",
            (1, _) => "interaction.query",
            (_, 0) => "evidence.knowledge",
            _ => Slot::ALL[self.below(11)].name(),
        };
        let mut item = base["every_item"].clone();
        json_patch::merge(&mut item, &base["by_slot"][slot]);
        (item["id"], item["slot"], item["body"]) =
            (json!(format!("i{number}")), json!(slot), self.text(8));
        let variant =
            |id, body| json!({"id": id, "body": body, "method": "m", "lineage": "extracted"});
        let variants = json!([
            [variant("a", self.text(4))],
            [variant("a", self.text(2)), variant("b", self.text(4))]
        ]);
        self.vary(&mut item, 3, json!({
            "relevance": [0.1, 0.5, 0.9], "source": ["shelf", "web"], "variants": variants, "body": ["same text", " same  text"],
            "freshness": ["2026-03-02T10:00:00+02:00", "2026-03-02T08:00:00.0000000001Z", "2024-02-29T00:00:00Z"],
            "conflict_policy": ["governs", "defers", "escalate"],
        }));
        self.vary(&mut item, if number < 2 { 600 } else { 45 }, json!({
            "id": ["i2", " ", 7], "from": ["stranger", "notebook", "archive"], "slot": ["nowhere", null],
            "authority": ["user", "untrusted", "boss"], "trust": ["untrusted", 1], "injection_risk": ["none", "untrusted_content"],
            "tier": ["protected", "compressible", "droppable"], "token_budget": [0, 3, null], "lineage": ["generated"],
            "revoked_by": ["x"], "expires": ["2026-03-02T09:00:00Z"], "freshness": ["2026-03-02T09:00:00.5Z"],
            "scope": [{"user": "u-17"}, {"tenant": "other"}], "variants": [[variant("a", json!("x")), variant("a", json!("y"))]],
        }));
        let fields = item.as_object_mut().unwrap();
        let producer = fields.remove("from").unwrap().as_str().unwrap().to_owned();
        if let Some(field) = fields.keys().nth(self.below(300)).cloned() {
            fields.remove(&field);
        }
        (producer, item)
    }
}
