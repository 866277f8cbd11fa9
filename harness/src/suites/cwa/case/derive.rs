//! From a snapshot and the intended decisions to the exact payload and trace.

use std::collections::{HashMap, HashSet};

use ra_bench_schemas::cwa::{Instant, Occurrence, Renderer, Slot, Tokenizer, Wrap, utf16_cmp};
use ra_bench_schemas::digest::sha256_hex;
use serde_json::{Value, json};

use super::decisions::{Expect, Fate, Resolution, Stage};
use super::digest::{by_bytes, text, usable_id};

const POLICY_FIELDS: [&str; 6] =
    ["token_budget", "variants", "conflict_policy", "lineage", "eligibility", "injection_risk"];

// Each placement renders its slot's items again.
const MAX_PLACEMENTS: usize = 100;
const MAX_RENDERED_BYTES: usize = 64 << 20;
/// About what an item takes besides its body: its wrapping, and its row in the trace.
const BYTES_PER_OCCURRENCE: usize = 128;

/// The payload and the trace that a case's decisions give.
pub struct Derived {
    pub payload: Option<Vec<u8>>,
    pub trace: Value,
}

struct Candidate<'a> {
    /// As the trace records it.
    id: String,
    producer: &'a str,
    fields: &'a Value,
    fate: &'a Fate,
}

struct Deriver<'a> {
    snapshot: &'a Value,
    expect: &'a Expect,
    candidates: Vec<Candidate<'a>>,
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The trace still lacks the snapshot's digest.
pub fn derive(snapshot: &Value, fates: &[Vec<Fate>], expect: &Expect) -> Result<Derived, String> {
    let deriver = Deriver { snapshot, expect, candidates: candidates(snapshot, fates)? };
    let mut trace = json!({
        "trace_id": "expected",
        "profile": {"id": snapshot["profile"]["id"], "version": snapshot["profile"]["version"]},
        "budget": snapshot["budget"],
        "result": null,
        "included": [],
        "compressed": [],
        "excluded": deriver.exclusions()?,
        "conflicts": deriver.conflicts()?,
        "refused": {"bool": expect.refused.is_some(), "reason": expect.refused},
        "context": {
            "spec": snapshot["profile"]["spec"],
            "assembly_time": snapshot["assembly_time"],
            "route_policy_version": snapshot["route_policy"]["version"],
            "tokenizer": snapshot["tokenizer"],
            "renderer": snapshot["renderer"],

        },
        "defaults_filled": deriver.defaults_filled(),
    });
    if let Some(action) = expect.recovery {
        trace["recovery"] = json!({"action": action});
    }
    let payload = expect.refused.is_none().then(|| deriver.render(&mut trace)).transpose()?;
    Ok(Derived { payload, trace })
}

fn candidates<'a>(
    snapshot: &'a Value,
    fates: &'a [Vec<Fate>],
) -> Result<Vec<Candidate<'a>>, String> {
    let batches = list(&snapshot["batches"]);
    let mut candidates = Vec::new();
    for (index, batch) in batches.iter().enumerate() {
        let (items, fates) =
            (list(&batch["items"]), fates.get(index).map_or(&[][..], Vec::as_slice));
        if items.len() != fates.len() {
            return Err(
                "`set` and `remove` cannot add or remove items, which need their decisions".into(),
            );
        }
        let (producer, mut nameless) = (text(&batch["producer"]["id"]), 0..);
        for (fields, fate) in items.iter().zip(fates) {
            let stand_in = || format!("{producer}#invalid-{}", nameless.next().unwrap_or_default());
            candidates.push(Candidate {
                id: usable_id(fields).map_or_else(stand_in, Into::into),
                producer,
                fields,
                fate,
            });
        }
    }
    Ok(candidates)
}

impl Candidate<'_> {
    fn slot(&self) -> Option<Slot> {
        Slot::from_name(text(&self.fields["slot"]))
    }

    fn row(&self, reason: &str, other: &Option<(&str, String)>) -> Value {
        let mut row = json!({"item_id": self.id, "reason": reason, "stage": "assembler"});
        if let Some(slot) = self.slot() {
            row["slot"] = slot.name().into();
        }
        if let Some((field, id)) = other {
            row[*field] = json!(id);
        }
        row
    }
}

impl<'a> Deriver<'a> {
    /// A policy field as the item or its route gives it.
    fn stated(&self, item: &Candidate<'a>, field: &str) -> &'a Value {
        let overrides =
            &self.snapshot["route_policy"]["default_overrides"][text(&item.fields["slot"])];
        item.fields.get(field).unwrap_or(&overrides[field])
    }

    fn exclusions(&self) -> Result<Vec<Value>, String> {
        let batches = list(&self.snapshot["batches"]).iter();
        let mut reported: Vec<_> = batches
            .flat_map(|batch| {
                list(&batch["excluded"]).iter().map(|row| (text(&batch["producer"]["id"]), row))
            })
            .collect();
        reported.sort_by(|(one, a), (other, b)| {
            utf16_cmp(one, other)
                .then(utf16_cmp(text(&a["item_id"]), text(&b["item_id"])))
                .then_with(|| by_bytes(a, b))
        });

        let mut decided: Vec<_> = (self.candidates.iter())
            .filter_map(|item| match item.fate {
                Fate::Excluded { stage, reason, other } => {
                    Some((*stage, item, item.row(reason, other)))
                }
                _ => None,
            })
            .collect();
        decided.sort_by(|(stage, a, _), (other_stage, b, _)| {
            let producer =
                |item: &Candidate<'a>| if *stage == Stage::Admission { item.producer } else { "" };
            (stage.cmp(other_stage))
                .then(utf16_cmp(producer(a), producer(b)))
                .then(utf16_cmp(&a.id, &b.id))
                .then_with(|| by_bytes(a.fields, b.fields))
        });

        let included = self.candidates.iter().filter(|item| matches!(item.fate, Fate::Included));
        // In reverse, so that an id stands for the first item that has it.
        let included: HashMap<_, _> = included.rev().map(|item| (&item.id, item)).collect();
        let omitted = self.expect.omitted.iter().map(|id| {
            let item = included.get(id);
            item.map(|item| item.row("over_budget", &None))
                .ok_or(format!("`{id}` is no item that is left to omit"))
        });
        let earlier = reported
            .into_iter()
            .map(|(_, row)| row.clone())
            .chain(decided.into_iter().map(|(.., row)| row));
        earlier.map(Ok).chain(omitted).collect()
    }

    fn conflicts(&self) -> Result<Vec<Value>, String> {
        let mut groups: Vec<&Value> = list(&self.snapshot["conflicts"]).iter().collect();
        groups.sort_by(|a, b| utf16_cmp(text(&a["id"]), text(&b["id"])));
        if let Some(id) =
            self.expect.conflicts.keys().find(|id| groups.iter().all(|group| group["id"] != **id))
        {
            return Err(format!("the snapshot has no conflict group `{id}`"));
        }
        let record = |group: &Value| {
            let id = text(&group["id"]);
            let intended = self
                .expect
                .conflicts
                .get(id)
                .ok_or(format!("say under `conflicts` how `{id}` is decided"))?;
            let resolution = intended
                .resolution()
                .ok_or(format!("the escalation of `{id}` needs its `resolution`"))?;
            let mut items: Vec<&str> = list(&group["items"]).iter().map(text).collect();
            items.sort_by(|a, b| utf16_cmp(a, b));
            let mut record = json!({"group_id": id, "kind": group["kind"], "items": items, "resolution": resolution});
            json_patch::merge(&mut record, &json!(intended));
            Ok(record)
        };
        groups.into_iter().map(record).collect()
    }

    fn defaults_filled(&self) -> Vec<Value> {
        let items = self.candidates.iter().filter(|item| item.fate.gets_defaults());
        let mut filled: Vec<(&str, usize)> = items
            .flat_map(|item| (0..POLICY_FIELDS.len()).map(move |field| (item, field)))
            .filter(|(item, field)| item.fields.get(POLICY_FIELDS[*field]).is_none())
            .map(|(item, field)| (item.id.as_str(), field))
            .collect();
        filled.sort_by(|a, b| utf16_cmp(a.0, b.0).then(a.1.cmp(&b.1)));
        filled
            .into_iter()
            .map(|(id, field)| json!({"item_id": id, "field": POLICY_FIELDS[field]}))
            .collect()
    }

    /// What is left in a slot, in the order in which it is rendered.
    fn kept_in(&self, slot: Slot) -> Vec<&Candidate<'a>> {
        let omitted: HashSet<_> = self.expect.omitted.iter().collect();
        let is_kept = |item: &&Candidate| {
            !matches!(item.fate, Fate::Excluded { .. }) && !omitted.contains(&item.id)
        };
        let mut kept: Vec<_> = self
            .candidates
            .iter()
            .filter(|item| item.slot() == Some(slot))
            .filter(is_kept)
            .collect();
        let said = |item: &Candidate| {
            Instant::parse(text(&item.fields["freshness"])).filter(|_| slot == Slot::History)
        };
        kept.sort_by(|a, b| said(a).cmp(&said(b)).then(utf16_cmp(&a.id, &b.id)));
        kept
    }

    fn surfaced_group_of(&self, item: &Candidate) -> Option<&'a str> {
        let group = list(&self.snapshot["conflicts"])
            .iter()
            .find(|group| list(&group["items"]).iter().any(|id| *id == item.id))?;
        let id = text(&group["id"]);
        (self.expect.conflicts.get(id)?.resolution == Some(Resolution::Surfaced)).then_some(id)
    }

    /// Gives the payload, and fills in the parts of the trace that describe it.
    fn render(&self, trace: &mut Value) -> Result<Vec<u8>, String> {
        let tokenizer = Tokenizer::from_id(text(&self.snapshot["tokenizer"]))
            .ok_or("the tokenizer is not a published one")?;
        let renderer = Renderer::from_id(text(&self.snapshot["renderer"]))
            .ok_or("the renderer is not a published one")?;
        let (mut occurrences, mut included, mut compressed) = (Vec::new(), Vec::new(), Vec::new());
        let (placements, mut bytes) = (list(&self.snapshot["profile"]["placement"]), 0);
        if placements.len() > MAX_PLACEMENTS {
            return Err(format!("a case's profile has at most {MAX_PLACEMENTS} placements"));
        }
        for placement in placements {
            let place = Slot::from_name(text(&placement["slot"]))
                .zip(Wrap::parse(text(&placement["wrap"])));
            let (slot, wrap) = place.ok_or(format!("{placement} cannot be rendered"))?;
            for item in self.kept_in(slot) {
                let (generated, conflict) =
                    (self.stated(item, "lineage") == "generated", self.surfaced_group_of(item));
                let mut occurrence = Occurrence {
                    slot,
                    wrap,
                    id: &item.id,
                    body: text(&item.fields["body"]),
                    generated,
                    conflict,
                };
                let whole = tokenizer.count(&occurrence.rendered_body());
                let mut tokens = whole;
                if let Fate::Variant(id) = item.fate {
                    let variant = list(self.stated(item, "variants"))
                        .iter()
                        .find(|variant| variant["id"] == *id);
                    let variant = variant.ok_or(format!("`{}` has no variant `{id}`", item.id))?;
                    occurrence.body = text(&variant["body"]);
                    tokens = tokenizer.count(&occurrence.rendered_body());
                    compressed.push(json!({
                        "slot": slot.name(), "item_id": item.id, "from": whole, "to": tokens,
                        "method": variant["method"], "variant_id": id,
                    }));
                }
                bytes += BYTES_PER_OCCURRENCE + occurrence.body.len();
                if bytes > MAX_RENDERED_BYTES {
                    let limit = MAX_RENDERED_BYTES >> 20;
                    return Err(format!("the payload and trace pass the limit of {limit} MiB"));
                }
                included.push(json!({
                    "slot": slot.name(), "item_id": item.id, "tokens": tokens,
                    "source_version": item.fields["source_version"],
                    "eligibility": self.stated(item, "eligibility").as_str().unwrap_or("route-policy"),
                }));
                occurrences.push(occurrence);
            }
        }
        let rendered = renderer.render(&occurrences, tokenizer);
        trace["result"] =
            json!({"input_tokens": rendered.input_tokens, "hash": sha256_hex(&rendered.payload)});
        (trace["included"], trace["compressed"]) = (included.into(), compressed.into());
        Ok(rendered.payload)
    }
}
