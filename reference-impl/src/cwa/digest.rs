//! The snapshot digest, which must not depend on the order in which inputs arrived.

use ra_bench_schemas::cwa::is_blank;
use ra_bench_schemas::digest::{canonical_digest, canonical_json};
use serde_json::Value;

/// Sorts the arrays whose order carries no meaning, then hashes the document.
pub fn normalize_and_hash(document: &mut Value) -> String {
    for batch in sort(document.get_mut("batches"), |batch| &batch["producer"]["id"]) {
        sort(batch.get_mut("items"), |candidate| &candidate["id"]);
        sort(batch.get_mut("excluded"), |row| &row["item_id"]);
    }
    for group in sort(document.get_mut("conflicts"), |group| &group["id"]) {
        sort(group.get_mut("items"), |id| id);
    }
    canonical_digest(document)
}

/// Sorts by id, then by canonical bytes. Entries with no usable id go last and keep their order,
/// because admission numbers them by it.
fn sort(array: Option<&mut Value>, id_of: fn(&Value) -> &Value) -> &mut [Value] {
    let Some(Value::Array(entries)) = array else { return &mut [] };
    entries.sort_by_cached_key(|entry| {
        let units = usable(id_of(entry)).map(|id| id.encode_utf16().collect::<Vec<_>>());
        (units.is_none(), units)
    });
    let share_an_id =
        |left: &Value, right: &Value| usable(id_of(left)).is_some_and(|id| id_of(right) == id);
    for namesakes in entries.chunk_by_mut(share_an_id) {
        namesakes.sort_by_cached_key(canonical_json);
    }
    entries
}

fn usable(id: &Value) -> Option<&str> {
    id.as_str().filter(|id| !is_blank(id))
}
