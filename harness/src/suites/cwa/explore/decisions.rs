//! Writing the reference's decisions into a case.

use ra_bench_schemas::cwa::utf16_cmp;
use ra_bench_schemas::json;
use serde_json::{Value, json};

use crate::suites::cwa::case::{self, by_bytes, list, text, usable_id};
use crate::suites::cwa::check::{Answer, assemble};
use crate::util::yaml::Node;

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
        Answer::Assembled { trace, .. } => trace,
        Answer::Rejected(_) => {
            case["expect"] = json!({"rejected": true});
            return Ok(());
        }
        Answer::Lacks(_) => return Err("the reference lacks a component".into()),
        Answer::Failed(why) => return Err(why),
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
