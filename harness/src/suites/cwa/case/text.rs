//! The two stand-ins that a case may put where a JSON value goes.

use serde_json::Value;

use crate::text::joined;

const MAX_WORDS: u64 = 100_000;

fn stand_in<'a>(value: &'a Value, name: &str) -> Option<&'a Value> {
    value.as_object().filter(|fields| fields.len() == 1)?.get(name)
}

fn each_child(value: &mut Value, mut visit: impl FnMut(&mut Value)) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(visit),
        Value::Object(fields) => fields.values_mut().for_each(&mut visit),
        _ => {}
    }
}

/// Turns each `{words: N}` into a text of that many words, unlike any other that `texts` has counted.
pub fn write_words(value: &mut Value, texts: &mut usize) {
    match stand_in(value, "words").and_then(Value::as_u64).filter(|count| *count <= MAX_WORDS) {
        Some(count) => {
            *texts += 1;
            *value = joined((1..=count).map(|word| format!("w{texts}.{word}")), " ").into();
        }
        None => each_child(value, |child| write_words(child, texts)),
    }
}

pub fn reverse_keys(value: &mut Value) {
    if let Value::Object(fields) = value {
        *fields = std::mem::take(fields).into_iter().rev().collect();
    }
    each_child(value, reverse_keys);
}

/// The JSON text, with each `{raw: TEXT}` written as it is, for spellings that YAML would lose.
pub fn serialise(mut snapshot: Value) -> Vec<u8> {
    fn set_aside(value: &mut Value, raw: &mut Vec<(String, String)>) {
        match stand_in(value, "raw").and_then(Value::as_str).map(String::from) {
            Some(text) => {
                *value = format!("\0raw {}\0", raw.len()).into();
                raw.push((value.to_string(), text));
            }
            None => each_child(value, |child| set_aside(child, raw)),
        }
    }
    let mut raw = Vec::new();
    set_aside(&mut snapshot, &mut raw);
    let text = format!("{snapshot:#}\n");
    raw.iter().fold(text, |text, (mark, raw)| text.replacen(mark, raw, 1)).into_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn stand_ins_are_written_out() {
        let mut value =
            json!([{"words": 2}, {"words": 1}, {"raw": "1e400"}, {"raw": "\"\\ud800\""}]);
        write_words(&mut value, &mut 0);
        let text = String::from_utf8(serialise(value)).unwrap();
        assert_eq!(text, "[\n  \"w1.1 w1.2\",\n  \"w2.1\",\n  1e400,\n  \"\\ud800\"\n]\n");
    }
}
