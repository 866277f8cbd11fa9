//! Writing a case document as people write them: a line for each step or item.

use serde_json::Value;

use crate::text::joined;

const LINE_WIDTH: usize = 100;

pub fn write(document: &Value) -> String {
    let entries = document.as_object().into_iter().flatten();
    joined(entries.map(|(key, value)| entry(key, value, 0)), "")
}

fn entry(key: &str, value: &Value, indent: usize) -> String {
    let (start, inline) = (format!("{:indent$}{}:", "", text(key)), flow(value));
    let fits = start.len() + inline.len() < LINE_WIDTH;
    let below = match value {
        Value::String(words) if indent == 0 && is_a_sentence(words) => {
            return format!("{start} {words}\n");
        }
        Value::Object(entries) if !fits => {
            joined(entries.iter().map(|(key, value)| entry(key, value, indent + 2)), "")
        }
        Value::Array(items) if (!fits || indent == 0) && items.iter().any(Value::is_object) => {
            joined(items.iter().map(|one| item(one, indent + 2)), "")
        }
        _ => String::new(),
    };
    if below.is_empty() { format!("{start} {inline}\n") } else { format!("{start}\n{below}") }
}

fn item(value: &Value, indent: usize) -> String {
    let inline = flow(value);
    let is_plain = |entries: &serde_json::Map<_, _>| !entries.values().any(Value::is_object);
    match value.as_object().filter(|all| !is_plain(all) || indent + inline.len() >= LINE_WIDTH) {
        Some(entries) => {
            let lines = joined(entries.iter().map(|(key, one)| entry(key, one, indent + 2)), "");
            format!("{:indent$}- {}", "", lines.trim_start())
        }
        None => format!("{:indent$}- {inline}\n", ""),
    }
}

fn flow(value: &Value) -> String {
    match value {
        Value::String(string) => text(string),
        Value::Array(items) => format!("[{}]", joined(items.iter().map(flow), ", ")),
        Value::Object(entries) => {
            let pairs = entries.iter().map(|(key, one)| format!("{}: {}", text(key), flow(one)));
            format!("{{{}}}", joined(pairs, ", "))
        }
        other => other.to_string(),
    }
}

fn is_a_sentence(words: &str) -> bool {
    words.starts_with(|first: char| first.is_ascii_uppercase())
        && words.trim_end() == words
        && words.contains(' ')
        && words.chars().all(|c| c.is_ascii_alphanumeric() || " ,.'_-".contains(c))
}

/// Bare where no reader could take it for anything else, and otherwise quoted, in ASCII.
fn text(string: &str) -> String {
    const KEYWORDS: [&str; 12] =
        ["true", "false", "null", "yes", "no", "on", "off", "y", "n", "nan", "inf", "infinity"];
    let is_bare = string.starts_with(|first: char| first.is_ascii_alphabetic() || first == '$')
        && string.chars().all(|c| c.is_ascii_alphanumeric() || "$_-./@".contains(c))
        && !KEYWORDS.contains(&string.to_ascii_lowercase().as_str());
    if is_bare {
        return string.into();
    }
    let escaped = string.chars().map(|character| match character {
        '"' | '\\' | '\n' | '\t' => character.escape_default().to_string(),
        ' '..='~' => character.into(),
        '\0'..='\u{ffff}' => format!("\\u{:04x}", character as u32),
        _ => format!("\\U{:08x}", character as u32),
    });
    format!("\"{}\"", joined(escaped, ""))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::corpus::Document;
    use crate::properties::{self, seeded};

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn any_document_reads_back_the_same(key in properties::text(), value in properties::json()) {
            let document = json!({key: value});
            let read = Document::parse(String::new(), write(&document)).unwrap();
            prop_assert_eq!(read.root().value, &document);
        }
    }

    #[test]
    fn what_is_written_reads_back_the_same() {
        let odd =
            ["", " ", "No", "1", "1e3", "a: b", "#", "\u{1b}[2J\r\n", "é\u{feff}\u{1f4da}\\\""];
        let document = json!({
            "title": "A title: with # marks",
            "steps": [{"a": {}, "b": odd}, {}, {"long": [{"c": "x".repeat(120)}]}, null],
            "numbers": {"/a/*": [0, -1, 0.5, 2.0, 1e21, 9007199254740993u64], "true": true},
        });
        let read = Document::parse(String::new(), write(&document)).unwrap();
        assert_eq!(read.root().value, &document);
    }

    #[test]
    fn a_step_has_a_line_for_each_key() {
        let document =
            json!({"title": "It holds", "steps": [{"grant": {"max_cost": 5}, "as": "m"}]});
        assert_eq!(
            write(&document),
            "title: It holds\nsteps:\n  - grant: {max_cost: 5}\n    as: m\n"
        );
    }
}
