//! Ways to write one JSON value.

use std::fmt::Write;

use ra_bench_schemas::digest::canonical_json;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A way to write a record out.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Spelling {
    /// No spaces, and the keys in the order given.
    #[default]
    Compact,
    Canonical,
    /// The keys in the opposite order, at every depth.
    Reversed,
    Indented,
    /// Indented with tabs, and with CRLF line ends.
    Windows,
    /// `\u` escapes for all that is not ASCII.
    Escaped,
}

impl Spelling {
    pub fn write(self, value: &Value) -> String {
        match self {
            Self::Compact => value.to_string(),
            Self::Canonical => String::from_utf8_lossy(&canonical_json(value)).into_owned(),
            Self::Reversed => reversed(value).to_string(),
            Self::Indented => format!("{value:#}\n"),
            Self::Windows => {
                let line = |line: &str| format!("\t{}\r\n", line.trim_start_matches(' '));
                format!("{value:#}").lines().map(line).collect()
            }
            Self::Escaped => escaped(&value.to_string()),
        }
    }
}

fn reversed(value: &Value) -> Value {
    match value {
        Value::Object(members) => {
            members.iter().rev().map(|(key, member)| (key, reversed(member))).collect()
        }
        _ => value.clone(),
    }
}

/// JSON text in printable ASCII, as Python's `json` module writes it by default.
pub fn escaped(json: &str) -> String {
    let mut ascii = String::with_capacity(json.len());
    for unit in json.encode_utf16() {
        match u8::try_from(unit) {
            Ok(byte @ ..0x7f) => ascii.push(byte.into()),
            _ => _ = write!(ascii, r"\u{unit:04x}"),
        }
    }
    ascii
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use serde_json::{Value, json};

    use super::Spelling::*;

    #[test]
    fn each_spelling_is_another_text_for_the_same_value() {
        let value = json!({"b": {"y": "é  \n😀", "z": null, "x": 1}, "c": [], "a": true});
        let texts = [Compact, Canonical, Reversed, Indented, Windows, Escaped]
            .map(|spelling| spelling.write(&value));
        for text in &texts {
            assert_eq!(serde_json::from_str::<Value>(text).unwrap(), value);
        }
        assert_eq!(HashSet::<_>::from_iter(&texts).len(), texts.len());
        assert!(texts[5].contains(r"\u00e9  \n\ud83d\ude00"));
    }
}
