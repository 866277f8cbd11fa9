//! Tampering with a target's artifacts.

use ra_bench_schemas::digest::canonical_digest;
use serde_json::{Map, Value};

use crate::suites::ra::case::Verify;

/// New values by JSON pointer, in which `*` stands for every item of a list. Null removes.
pub type Edits = Map<String, Value>;

/// Fails unless every edit changes something: an unaltered copy would be accepted rightly.
pub fn edited(mut document: Value, edits: &Edits) -> Result<Value, String> {
    for (pointer, value) in edits {
        let path: Vec<&str> = pointer.split('/').skip(1).collect();
        if !apply(&mut document, &path, value) {
            return Err(format!("the target's artifacts have nothing to alter at {pointer}"));
        }
    }
    Ok(document)
}

/// A Trust Passage as a `verify` step sends it.
pub fn tampered(record: Value, step: &Verify) -> Result<Value, String> {
    let mut record = edited(record, &step.edit)?;
    if let Some([one, other]) = &step.swap {
        let at = |pointer| record.pointer(pointer).cloned().unwrap_or_default();
        let swap = Edits::from_iter([(one.clone(), at(other)), (other.clone(), at(one))]);
        record = edited(record, &swap)?;
    }
    if step.digest_again {
        let mut content = record.clone();
        content.as_object_mut().map(|fields| fields.remove("integrity"));
        let digest = record.pointer_mut("/integrity/digest");
        *digest.ok_or("the record has no digest to replace")? = canonical_digest(&content).into();
    }
    Ok(record)
}

fn apply(document: &mut Value, path: &[&str], value: &Value) -> bool {
    match (document, path) {
        (document, []) => std::mem::replace(document, value.clone()) != *value,
        (Value::Object(entries), [key]) if value.is_null() => entries.shift_remove(*key).is_some(),
        (Value::Object(entries), [key, rest @ ..]) => {
            entries.get_mut(*key).is_some_and(|entry| apply(entry, rest, value))
        }
        (Value::Array(items), ["*", rest @ ..]) => {
            items.iter_mut().map(|item| apply(item, rest, value)).filter(|done| *done).count() > 0
        }
        (Value::Array(items), [index, rest @ ..]) => (index.parse().ok())
            .and_then(|index: usize| items.get_mut(index))
            .is_some_and(|item| apply(item, rest, value)),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn edit(edits: Value) -> Result<Value, String> {
        edited(json!({"a": [{"b": 1, "c": 1}, {"b": 2}]}), edits.as_object().unwrap())
    }

    #[test]
    fn sets_and_removes() {
        assert_eq!(
            edit(json!({"/a/*/b": 9, "/a/0/c": null})),
            Ok(json!({"a": [{"b": 9}, {"b": 9}]}))
        );
    }

    #[test]
    fn an_edit_that_changes_nothing_is_an_error() {
        for edits in [json!({"/a/0/b": 1}), json!({"/a/2/b": 5}), json!({"/a/*/x": null})] {
            assert!(edit(edits).is_err());
        }
    }
}
