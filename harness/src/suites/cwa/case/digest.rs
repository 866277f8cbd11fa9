//! The snapshot digest, which the judge works out for itself.

use std::cmp::Ordering;

use ra_bench_schemas::cwa::{is_blank, utf16_cmp};
use ra_bench_schemas::digest::{canonical_digest, canonical_json};
use serde_json::Value;

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn usable_id(candidate: &Value) -> Option<&str> {
    candidate["id"].as_str().filter(|id| !is_blank(id))
}

/// Breaks ties between values that share an id.
pub fn by_bytes(a: &Value, b: &Value) -> Ordering {
    canonical_json(a).cmp(&canonical_json(b))
}

pub fn of(mut snapshot: Value) -> String {
    fn sorted<'a>(
        parent: &'a mut Value,
        list: &str,
        order: fn(&Value, &Value) -> Ordering,
    ) -> &'a mut [Value] {
        let list = parent
            .get_mut(list)
            .and_then(Value::as_array_mut)
            .map_or(&mut [][..], Vec::as_mut_slice);
        list.sort_by(order);
        list
    }

    let by_producer =
        |a: &Value, b: &Value| utf16_cmp(text(&a["producer"]["id"]), text(&b["producer"]["id"]));
    for batch in sorted(&mut snapshot, "batches", by_producer) {
        // The sort is stable, so candidates with no id keep their order, after the others.
        sorted(batch, "items", |a, b| match (usable_id(a), usable_id(b)) {
            (Some(one), Some(other)) => utf16_cmp(one, other).then_with(|| by_bytes(a, b)),
            (one, other) => one.is_none().cmp(&other.is_none()),
        });
        sorted(batch, "excluded", |a, b| {
            utf16_cmp(text(&a["item_id"]), text(&b["item_id"])).then_with(|| by_bytes(a, b))
        });
    }
    for group in
        sorted(&mut snapshot, "conflicts", |a, b| utf16_cmp(text(&a["id"]), text(&b["id"])))
    {
        sorted(group, "items", |a, b| utf16_cmp(text(a), text(b)));
    }
    canonical_digest(&snapshot)
}
