//! Drafts of CWA cases. The reference decides each afresh.

use std::collections::BTreeSet;
use std::sync::Arc;

use ra_bench_schemas::cwa::utf16_cmp;
use ra_bench_schemas::json;
use serde_json::{Value, json};

use super::{restate, snapshot};
use crate::model::generator::{FaultKind, Generator, Reached, runs_to_delete};
use crate::model::{CaseResult, Finding, Transcript};
use crate::suites::cwa::case::{self, by_bytes, list, text, usable_id};
use crate::suites::cwa::check::{ReferenceResult, assemble};
use crate::suites::cwa::scenario::STEP;
use crate::util::random::Random;
use crate::util::text::count;
use crate::util::yaml::{Document, Node};

/// The trace's compared fields, and the requirement that each is put down to.
const FIELDS: [(&str, &str); 11] = [
    ("budget", "R-21"),
    ("compressed", "R-18"),
    ("conflicts", "R-11"),
    ("context", "R-22"),
    ("defaults_filled", "R-22"),
    ("excluded", "R-21"),
    ("included", "R-21"),
    ("profile", "R-20"),
    ("recovery", "R-12"),
    ("refused", "R-17"),
    ("result", "R-21"),
];

/// A draft is a case with no decisions, and under `restate` the changes to make to it.
pub struct CwaGenerator(pub Arc<Document>);

impl Generator for CwaGenerator {
    fn draw(&self, random: &mut Random) -> Value {
        let mut draft = snapshot::draw(random, self.0.root().value);
        draft["restate"] = json!(restate::draw(random));
        draft
    }

    fn case(&self, draft: &Value) -> Result<Value, String> {
        let mut case = json!({"requirements": ["R-23"]});
        let parts = draft.as_object().into_iter().flatten();
        let is_empty = |part: &Value| *part == json!([]) || *part == json!({});
        for (key, part) in parts.filter(|(key, part)| *key != "restate" && !is_empty(part)) {
            case[key] = part.clone();
        }
        add(&mut case, &self.0.root())?;
        restate::apply(&mut case, list(&draft["restate"]));
        Ok(case)
    }

    fn smaller(&self, draft: &Value) -> Vec<Value> {
        of(draft)
    }

    fn size(&self, draft: &Value) -> String {
        count(list(&draft["items"]).len(), "item")
    }

    fn fault_kind(&self, _: &CaseResult, finding: &Finding) -> FaultKind {
        let pointer = finding.field.as_deref().unwrap_or_default();
        let field = FIELDS.iter().find(|(field, _)| pointer.split('/').nth(1) == Some(field));
        let (name, what, requirement) = match (finding.check.as_str(), field) {
            ("trace", Some((field, id))) => {
                (format!("trace-{field}"), format!("trace's {field}"), *id)
            }
            ("status", _) => ("status".into(), "choice to assemble or reject".into(), "R-17"),
            ("payload", _) => ("payload".into(), "payload".into(), "R-23"),
            (check, _) => (check.into(), "trace's shape".into(), "R-21"),
        };
        let title = format!("The {what} is as the contract gives it");
        FaultKind { name, requirement: requirement.into(), title }
    }

    fn goal(&self) -> &'static str {
        "a payload"
    }

    fn reached(&self, case: &Value, transcript: &Transcript) -> BTreeSet<Reached> {
        let Some((_, reply)) =
            transcript.reply_to(STEP).filter(|(_, reply)| reply["status"] != "unsupported")
        else {
            return BTreeSet::new();
        };
        let expect = &case["expect"];
        let excluded = list(&case["items"]).iter().filter_map(|item| match &item["then"] {
            Value::String(code) => code.split(':').next(),
            fate if fate["superseded_by"].is_string() => Some("superseded"),
            fate => fate["duplicate_of"].is_string().then_some("duplicate_content"),
        });
        let excluded = excluded.chain(expect.get("omitted").map(|_| "over_budget"));
        let refused = expect["refused"].as_str().or(expect.get("rejected").map(|_| "rejected"));
        (excluded.map(|code| Reached::Named("exclusions", code.into())))
            .chain(refused.map(|code| Reached::Named("refusals", code.into())))
            .chain(reply["payload"].is_string().then_some(Reached::Goal))
            .collect()
    }
}

/// A body is never left to the base, whose words depend on the order of the items.
const ESSENTIAL: [&str; 3] = ["id", "body", "like"];
const PLAIN_BODY: &str = "text";

pub fn of(draft: &Value) -> Vec<Value> {
    let mut cuts = Vec::new();
    let mut cut = |pointer: &str, change: &dyn Fn(&mut Value)| {
        let mut smaller = draft.clone();
        smaller.pointer_mut(pointer).into_iter().for_each(change);
        cuts.push(smaller);
    };
    for pointer in ["/restate", "/snapshot/conflicts", "/reported", "/items"] {
        for run in runs_to_delete(draft.pointer(pointer).map_or(0, |all| list(all).len())) {
            cut(pointer, &|all| drop(all.as_array_mut().map(|all| all.drain(run.clone()))));
        }
    }
    let mut mappings = vec![("/snapshot".to_owned(), &draft["snapshot"])];
    for (at, item) in list(&draft["items"]).iter().enumerate() {
        mappings.push((format!("/items/{at}"), item));
        if item["body"] != PLAIN_BODY {
            cut(&format!("/items/{at}/body"), &|body| *body = json!(PLAIN_BODY));
        }
    }
    let mut next = 0;
    while let Some((pointer, mapping)) = mappings.get(next).cloned() {
        next += 1;
        let entries = mapping.as_object().into_iter().flatten();
        for (key, value) in entries.filter(|(key, _)| !ESSENTIAL.contains(&key.as_str())) {
            cut(&pointer, &|own| drop(own.as_object_mut().map(|own| own.shift_remove(key))));
            // A stand-in is one value.
            if value.is_object() && value.get("raw").is_none() {
                mappings.push((format!("{pointer}/{key}"), value));
            }
        }
    }
    cuts
}

struct Candidate<'a> {
    /// Its place among the case's items.
    index: usize,
    /// As the trace records it.
    id: String,
    producer: &'a str,
    fields: &'a Value,
}

pub fn add(case: &mut Value, base: &Node) -> Result<(), String> {
    let (bytes, places) =
        case::snapshot_of(&base.with_value(case), base).map_err(|error| error.to_string())?;
    let trace = match assemble(&String::from_utf8_lossy(&bytes)) {
        ReferenceResult::Assembled { trace, .. } => trace,
        ReferenceResult::Rejected(_) => {
            case["expect"] = json!({"rejected": true});
            return Ok(());
        }
        ReferenceResult::Lacks(_) => return Err("the reference lacks a component".into()),
        ReferenceResult::Failed(why) => return Err(why),
    };
    let snapshot = json::parse(&bytes).map_err(|error| error.to_string())?;
    let rows = list(&trace["excluded"]).iter().filter(|row| row["stage"] == "assembler");
    let (omitted, mut rows): (Vec<_>, Vec<_>) =
        rows.partition(|row| row["reason"] == "over_budget");

    for Candidate { index, id, .. } in candidates(&snapshot, &places) {
        let is_own = |row: &&Value| row["item_id"] == id;
        let fate = match rows.iter().position(is_own).map(|at| rows.remove(at)) {
            Some(row) => (["superseded_by", "duplicate_of"].into_iter())
                .find_map(|key| Some(json!({key: row.get(key)?})))
                .or(Some(row["reason"].clone())),
            None => (list(&trace["compressed"]).iter().find(is_own))
                .map(|row| json!({"variant": row["variant_id"]})),
        };
        if let Some(fate) = fate {
            case["items"][index]["then"] = fate;
        }
    }

    let mut expect = json!({
        "omitted": (!omitted.is_empty()).then(|| Value::from_iter(omitted.iter().map(|row| row["item_id"].clone()))),
        "refused": trace["refused"]["reason"],
        "recovery": trace["recovery"]["action"],
    });
    for group in list(&trace["conflicts"]) {
        let decided = ["decided_by", "resolution", "winner"].map(|key| (key, group[key].clone()));
        expect["conflicts"][text(&group["group_id"])] = decided.into_iter().collect();
    }
    // Merging leaves out what is null.
    json_patch::merge(case, &json!({"expect": expect}));
    Ok(())
}

/// Those that share an id come in the order of their rows in a trace.
fn candidates<'a>(snapshot: &'a Value, places: &[(usize, usize)]) -> Vec<Candidate<'a>> {
    let candidate = |(index, &(batch, place)): (usize, &(usize, usize))| {
        let batch = &snapshot["batches"][batch];
        let (producer, fields) = (text(&batch["producer"]["id"]), &batch["items"][place]);
        let earlier = list(&batch["items"]).iter().take(place);
        let nameless = earlier.filter(|item| usable_id(item).is_none()).count();
        let id =
            usable_id(fields).map_or_else(|| format!("{producer}#invalid-{nameless}"), Into::into);
        Candidate { index, id, producer, fields }
    };
    let mut all: Vec<_> = places.iter().enumerate().map(candidate).collect();
    all.sort_by(|a, b| {
        utf16_cmp(a.producer, b.producer).then_with(|| by_bytes(a.fields, b.fields))
    });
    all
}
