//! Telling CWA's documents apart. A few keys are enough, so that a faulty one is still known.

use serde_json::Value;

use crate::model::SavedDocument;
use crate::model::checker::{Kind, Role};
use crate::suites::cwa::case::list;

pub const SNAPSHOT: Kind = Kind { name: "cwa-snapshot", role: Role::Part };
pub const TRACE: Kind = Kind { name: "cwa-trace", role: Role::Part };
pub const PAYLOAD: Kind = Kind { name: "cwa-payload", role: Role::Part };
pub const REQUEST: Kind = Kind { name: "model-request", role: Role::Part };
pub const BATCH: Kind = Kind { name: "cwa-batch", role: Role::Alone };
pub const PROFILE: Kind = Kind { name: "cwa-profile", role: Role::Alone };
pub const ROUTE: Kind = Kind { name: "cwa-route-policy", role: Role::Context };
pub const LOCK: Kind = Kind { name: "cwa-registry-lock", role: Role::Context };
const CASE: Kind = Kind { name: "cwa-case", role: Role::Ignored };

pub fn recognise(document: &SavedDocument) -> Option<Kind> {
    let has =
        |least: usize, keys: &[&str]| keys.iter().filter(|k| document.has(k)).count() >= least;
    // A snapshot that is not I-JSON is still a snapshot, and one to be rejected.
    if has(2, &["assembly_time", "batches", "route_policy", "tokenizer", "renderer"]) {
        return Some(SNAPSHOT);
    }
    let Ok(value) = &document.json else { return is_xml_text(&document.text).then_some(PAYLOAD) };
    let has_items = list(&value["items"]).iter().any(|item| item.get("slot").is_some());
    let is_case = has(3, &["id", "rules", "description"]) && value.as_object()?.len() == 3;
    [
        (TRACE, has(2, &["trace_id", "included", "compressed", "refused", "defaults_filled"])),
        (PAYLOAD, is_rendered_request(value)),
        (REQUEST, value["messages"].is_array()),
        (BATCH, has_items || has(2, &["items", "excluded", "producer"])),
        (PROFILE, has(2, &["placement", "route_policy_version", "model_family", "evaluation"])),
        (ROUTE, has(2, &["route", "producers"]) || has(3, &["route", "version", "slots"])),
        (LOCK, has(1, &["route_policies"]) || value.pointer("/profiles/0/sha256").is_some()),
        (CASE, is_case),
    ]
    .into_iter()
    .find_map(|(kind, matches)| matches.then_some(kind))
}

/// Front matter marks another spec's text, which may well quote XML.
fn is_xml_text(text: &str) -> bool {
    let opens_item = |line: &str| {
        let attributes = line.trim_start().strip_prefix('<').and_then(|tag| tag.split_once(' '));
        attributes.is_some_and(|(_, attributes)| attributes.starts_with("id=\""))
    };
    !text.starts_with("---") && text.lines().any(opens_item)
}

/// A provider's request names a model, and its parts have types where a payload's have ids.
fn is_rendered_request(value: &Value) -> bool {
    let lists = [&value["system"], &value["tools"], &value["messages"][0]["content"]];
    let entries = || lists.into_iter().flat_map(list);
    value["messages"].is_array()
        && ["model", "max_tokens"].iter().all(|key| value.get(key).is_none())
        && entries().all(|entry| entry.get("type").is_none())
        && (entries().any(|entry| entry.get("id").is_some())
            || lists[..2].iter().all(|entries| entries.is_array()))
}
