//! The trace: every decision of an assembly, as JSON.

use std::borrow::Cow;
use std::collections::HashSet;
use std::time::Duration;

use ra_bench_schemas::cwa::{Slot, utf16_cmp};
use ra_bench_schemas::digest::sha256_hex;
use ra_bench_schemas::protocol::cwa::SPEC;
use serde::Serialize;
use serde_json::{Value, json};

use super::conflicts::Record;
use super::item::Item;
use super::layout::{Draft, Form, Row};
use super::refusals::Refusal;
use super::snapshot::{Budget, ReportedExclusion, Snapshot};

pub struct Exclusion<'a> {
    pub item_id: Cow<'a, str>,
    reason: &'a str,
    stage: &'static str,
    slot: Option<Slot>,
    /// The member that names the item kept instead, and that item's id.
    kept: Option<(&'static str, &'a str)>,
}

impl<'a> Exclusion<'a> {
    pub fn new(item_id: Cow<'a, str>, slot: Option<Slot>, reason: &'a str) -> Self {
        Self { item_id, reason, stage: "assembler", slot, kept: None }
    }

    pub fn of(item: &Item<'a>, reason: &'a str) -> Self {
        Self::new(item.id.into(), Some(item.slot), reason)
    }

    pub fn reported(row: &ReportedExclusion<'a>) -> Self {
        Self {
            stage: "producer",
            kept: row.kept,
            ..Self::new(row.item_id.into(), None, row.reason)
        }
    }

    pub fn in_favour_of(self, kept: Option<&Item<'a>>) -> Self {
        let member = ReportedExclusion::kept_member(self.reason);
        Self { kept: member.zip(kept.map(|item| item.id)), ..self }
    }

    fn to_json(&self) -> Value {
        let always = [("item_id", &*self.item_id), ("reason", self.reason), ("stage", self.stage)];
        let slot = self.slot.map(|slot| ("slot", slot.name()));
        always.into_iter().chain(slot).chain(self.kept).collect()
    }
}

/// Ends a stage: the items that `rows` name leave `items`, and the rows are recorded in id order.
pub fn exclude<'a>(
    mut rows: Vec<Exclusion<'a>>,
    items: &mut Vec<Item<'a>>,
    excluded: &mut Vec<Exclusion<'a>>,
) {
    let leaving: HashSet<&str> = rows.iter().map(|row| &*row.item_id).collect();
    items.retain(|item| !leaving.contains(item.id));
    rows.sort_by(|left, right| utf16_cmp(&left.item_id, &right.item_id));
    excluded.append(&mut rows);
}

#[derive(Serialize)]
pub struct FilledDefault<'a> {
    pub item_id: &'a str,
    field: &'static str,
    /// The field's place among the six, which orders rows that share an id.
    #[serde(skip)]
    pub position: usize,
}

impl<'a> FilledDefault<'a> {
    pub fn all_of(item: &Item<'a>) -> impl Iterator<Item = Self> {
        let absent = item.presence.into_iter().enumerate().filter(|(_, (_, given))| !given);
        absent.map(|(position, (field, _))| Self { item_id: item.id, field, position })
    }
}

pub struct Trace<'t, 'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub snapshot_digest: String,
    pub admission_time: Duration,
    pub defaults_filled: Vec<FilledDefault<'a>>,
    pub conflicts: Vec<Record<'a>>,
    pub excluded: Vec<Exclusion<'a>>,
    pub outcome: &'t Result<Draft<'a>, Refusal>,
}

impl Trace<'_, '_> {
    pub fn into_json(self) -> Value {
        let snapshot = self.snapshot;
        let (draft, refusal) = (self.outcome.as_ref().ok(), self.outcome.as_ref().err());
        let rows = draft.map_or(&[][..], |draft| &draft.rows);
        let profile =
            json!({"id": snapshot.profile.id, "version": whole(snapshot.profile.version)});
        let context = json!({
            "spec": SPEC,
            "assembly_time": snapshot.assembly_time,
            "route_policy_version": snapshot.route.version,
            "tokenizer": snapshot.tokenizer,
            "renderer": snapshot.renderer,
            "snapshot_digest": self.snapshot_digest,
        });
        let refused = json!({"bool": refusal.is_some(), "reason": refusal.map(|why| why.reason)});
        let recovery = refusal.and_then(|why| why.recovery).map(|action| json!({"action": action}));

        // Built from pairs because `json!` would copy each of the long arrays.
        let members = [
            ("trace_id", format!("cwa-{:.16}", self.snapshot_digest).into()),
            ("profile", profile),
            ("budget", budget(&snapshot.budget)),
            ("context", context),
            ("result", draft.map(result).into()),
            ("refused", refused),
            ("included", rows.iter().map(included).collect()),
            ("compressed", rows.iter().filter_map(compressed).collect()),
            ("excluded", self.excluded.iter().map(Exclusion::to_json).collect()),
            ("conflicts", json!(self.conflicts)),
            ("defaults_filled", json!(self.defaults_filled)),
            ("timings", json!({"admission_ms": self.admission_time.as_secs_f64() * 1000.0})),
        ];
        members.into_iter().chain(recovery.map(|recovery| ("recovery", recovery))).collect()
    }
}

fn budget(budget: &Budget) -> Value {
    let mut json =
        json!({"input": whole(budget.input), "reserved_output": whole(budget.reserved_output)});
    if let Some(margin) = budget.margin_percent {
        json["margin_percent"] = margin.into();
    }
    json
}

fn result(draft: &Draft) -> Value {
    json!({"input_tokens": draft.input_tokens, "hash": sha256_hex(&draft.payload)})
}

fn included(Row { item, tokens, .. }: &Row) -> Value {
    json!({
        "slot": item.slot,
        "item_id": item.id,
        "tokens": tokens,
        "source_version": item.source_version,
        "eligibility": item.eligibility,
    })
}

fn compressed(row: &Row) -> Option<Value> {
    let Form::Variant(index) = row.form else { return None };
    let variant = row.item.variants.get(index)?;
    Some(json!({
        "slot": row.item.slot,
        "item_id": row.item.id,
        "from": row.whole_tokens,
        "to": row.tokens,
        "method": variant.method,
        "variant_id": variant.id,
    }))
}

/// Writes a whole double without a fraction, as far up as doubles hold every integer.
fn whole(number: f64) -> Value {
    const EXACT_UP_TO: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
    if number <= EXACT_UP_TO { (number as u64).into() } else { number.into() }
}
