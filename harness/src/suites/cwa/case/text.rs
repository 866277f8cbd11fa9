//! The two stand-ins that a case may put where a JSON value goes.

use serde_json::Value;

use crate::util::text::joined;

const MAX_WORDS: u64 = 100_000;
const MAX_WORDS_IN_ALL: usize = 2_000_000;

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

/// The text that has been made up for one case.
#[derive(Default)]
pub struct Words {
    texts: usize,
    in_all: usize,
}

impl Words {
    pub fn are_too_many(&self) -> bool {
        self.in_all > MAX_WORDS_IN_ALL
    }

    pub fn count(&mut self, words: usize) -> Result<(), &'static str> {
        self.in_all = self.in_all.saturating_add(words);
        if self.are_too_many() {
            return Err("a case has at most 2,000,000 words in all");
        }
        Ok(())
    }

    /// Turns each `{words: N}` into a text of that many words, unlike any other.
    pub fn write(&mut self, value: &mut Value) -> Result<(), &'static str> {
        let Some(written) = stand_in(value, "words") else {
            let mut result = Ok(());
            each_child(value, |child| result = result.and_then(|()| self.write(child)));
            return result;
        };
        let count = written.as_u64().filter(|count| *count <= MAX_WORDS);
        let count = count.ok_or("`words` is a whole number from 0 to 100,000")?;
        self.count(count as usize)?;
        self.texts += 1;
        *value = joined((1..=count).map(|word| format!("w{}.{word}", self.texts)), " ").into();
        Ok(())
    }
}

pub fn reverse_keys(value: &mut Value) {
    if let Value::Object(fields) = value {
        *fields = std::mem::take(fields).into_iter().rev().collect();
    }
    each_child(value, reverse_keys);
}

/// The JSON text, with each `{raw: TEXT}` written as it is, for spellings that YAML would lose.
/// A snapshot that has none comes back too.
pub fn serialise(mut snapshot: Value) -> (Vec<u8>, Option<Value>) {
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
    let text = serde_json::to_string_pretty(&snapshot).expect("JSON values serialise") + "\n";
    let text = raw.iter().fold(text, |text, (mark, raw)| text.replacen(mark, raw, 1));
    (text.into_bytes(), raw.is_empty().then_some(snapshot))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn stand_ins_are_written_out() {
        let mut value =
            json!([{"words": 2}, {"words": 1}, {"raw": "1e400"}, {"raw": "\"\\ud800\""}]);
        Words::default().write(&mut value).unwrap();
        let text = String::from_utf8(serialise(value).0).unwrap();
        assert_eq!(text, "[\n  \"w1.1 w1.2\",\n  \"w2.1\",\n  1e400,\n  \"\\ud800\"\n]\n");
    }
}
