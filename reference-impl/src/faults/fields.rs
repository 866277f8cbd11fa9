//! Changing a document at a JSON pointer. A field that is not there stays absent.

use serde_json::Value;

pub fn set(document: &mut Value, pointer: &str, value: Value) {
    if let Some(field) = document.pointer_mut(pointer) {
        *field = value;
    }
}

pub fn unset(document: &mut Value, pointer: &str) {
    if let Some((parent, field)) = pointer.rsplit_once('/')
        && let Some(Value::Object(fields)) = document.pointer_mut(parent)
    {
        fields.remove(field);
    }
}
