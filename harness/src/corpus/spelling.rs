//! One spelling for all the ways to write the same case.

use serde_json::Value;

/// Sorts the keys, calls what a step binds by the step's number, and drops names that are not used.
pub fn plain(mut case: Value) -> Value {
    case.sort_all_objects();
    let Some(steps) = case.get_mut("steps").and_then(Value::as_array_mut) else { return case };
    for index in 0..steps.len() {
        let bound = steps[index].as_object_mut().and_then(|step| step.shift_remove("as"));
        let Some(Value::String(name)) = bound else { continue };
        // No name that an author wrote starts with a control character.
        let plain = format!("\0{index}");
        let (old, new) = (format!("${name}"), format!("${plain}"));
        if steps.iter_mut().map(|step| rename(step, &old, &new)).sum::<usize>() > 0 {
            steps[index]["as"] = plain.into();
        }
    }
    case
}

/// Gives the number of uses.
fn rename(value: &mut Value, old: &str, new: &str) -> usize {
    match value {
        Value::String(text) if text == old => {
            *text = new.into();
            1
        }
        Value::Array(items) => items.iter_mut().map(|item| rename(item, old, new)).sum(),
        Value::Object(entries) => entries.values_mut().map(|entry| rename(entry, old, new)).sum(),
        _ => 0,
    }
}
