//! Reading, comparing and quoting JSON that may be of any shape.

use ra_bench_schemas::digest::canonical_json;
use serde_json::Value;

use crate::util::text::shortened;

/// Numbers are doubles, and the order of keys is free.
pub fn same(left: &Value, right: &Value) -> bool {
    canonical_json(left) == canonical_json(right)
}

pub fn shown(value: &Value) -> String {
    shortened(&value.to_string(), 160)
}
