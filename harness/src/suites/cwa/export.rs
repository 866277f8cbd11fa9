//! Writing a case in CWA's own layout.

use serde_json::json;

use super::published::{DESCRIPTION, PAYLOAD, SNAPSHOT, TRACE};
use super::scenario::{AssemblyCase, Expected};
use crate::corpus::Case;

/// Each file's path and bytes.
pub fn files(
    case: &Case,
    AssemblyCase { snapshot, expected, .. }: &AssemblyCase,
) -> Vec<(String, Vec<u8>)> {
    let name = case.id.split_once('/').map_or(&*case.id, |(_, name)| name);
    let name =
        ["cases/", "rejections/"].iter().find_map(|group| name.strip_prefix(group)).unwrap_or(name);
    // An id becomes a folder's name, and may have come from anyone's file.
    let id = name.replace(|c: char| !c.is_alphanumeric() && c != '_', "-");
    let pretty = |value| format!("{value:#}\n").into_bytes();

    let description = json!({"id": id, "rules": case.requirements, "description": case.title});
    let mut files = vec![(DESCRIPTION, pretty(&description)), (SNAPSHOT, snapshot.clone())];
    let group = match expected {
        Expected::Rejection => "rejections",
        Expected::Assembly { payload, trace } => {
            files.push((TRACE, pretty(trace)));
            files.extend(payload.clone().map(|bytes| (PAYLOAD, bytes)));
            "cases"
        }
    };
    files.into_iter().map(|(file, bytes)| (format!("{group}/{id}/{file}"), bytes)).collect()
}
