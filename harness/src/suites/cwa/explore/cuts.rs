//! The ways to make a draft smaller. The reference decides each afresh.

use serde_json::{Value, json};

use crate::model::generator::runs_to_delete;
use crate::suites::cwa::case::list;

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
