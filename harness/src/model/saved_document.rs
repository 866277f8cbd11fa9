//! One file, one line of JSON Lines or one element of an array, read but not yet recognised.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use encoding_rs::Encoding;
use ra_bench_schemas::json;
use serde::de::IgnoredAny;
use serde_json::Value;

use crate::util::positions::{Position, offsets, positions};

pub struct SavedDocument {
    pub path: Arc<Path>,
    /// Exactly as they were saved.
    pub bytes: Vec<u8>,
    /// Decoded, without a byte order mark. Line ends are kept.
    pub text: String,
    pub json: Result<Value, Malformed>,
    /// Where it starts, if it is only a part of its file.
    pub start: Option<Position>,
    /// Its JSON pointer in its file.
    pub base: String,
    /// The top-level keys of a document that only the strict parser refuses.
    loose_keys: BTreeMap<String, IgnoredAny>,
}

pub struct Malformed {
    /// Into the document's text.
    pub offset: usize,
    pub cause: String,
}

impl SavedDocument {
    pub fn new(
        path: Arc<Path>,
        start: Option<Position>,
        bytes: Vec<u8>,
        encoding: &'static Encoding,
    ) -> Self {
        let (text, encoding, is_malformed) = encoding.decode(&bytes);
        let text = text.into_owned();
        let json = if is_malformed {
            let cause = format!("not valid {}; save the file as UTF-8", encoding.name());
            Err(Malformed { offset: text.find('\u{fffd}').unwrap_or(0), cause })
        } else {
            json::parse(text.as_bytes()).map_err(|error| Malformed::of(&error, &text))
        };
        let loose_keys = match json {
            Err(_) if !is_malformed => serde_json::from_str(&text).unwrap_or_default(),
            _ => BTreeMap::new(),
        };
        Self { path, bytes, text, json, start, base: String::new(), loose_keys }
    }

    /// Its JSON, or null if it is not strict JSON.
    pub fn value(&self) -> &Value {
        self.json.as_ref().unwrap_or(&Value::Null)
    }

    /// Whether it is an object with this key, even one that the strict parser refuses.
    pub fn has(&self, key: &str) -> bool {
        self.value().get(key).is_some() || self.loose_keys.contains_key(key)
    }

    /// Its file, and its line if the file holds more.
    pub fn name(&self) -> String {
        let line = self.start.map(|start| format!(":{}", start.line));
        format!("{}{}", self.path.display(), line.unwrap_or_default())
    }

    pub fn positions(&self, offsets: &[usize]) -> Vec<Position> {
        positions(&self.text, self.start.unwrap_or(Position::FIRST), offsets)
    }

    /// The elements of an array of objects.
    pub fn elements(&self) -> Option<Vec<Self>> {
        let all = self.value().as_array()?;
        if all.is_empty() || all.len() > MAX_ELEMENTS || !all.iter().all(Value::is_object) {
            return None;
        }
        let pointers: Vec<_> = (0..all.len()).map(|index| format!("/{index}")).collect();
        let starts = offsets(&self.text, &pointers);
        let element = |((base, &offset), start)| {
            let rest = self.text.get(offset..)?;
            let mut values = serde_json::Deserializer::from_str(rest).into_iter::<IgnoredAny>();
            values.next()?.ok()?;
            let bytes = rest.get(..values.byte_offset())?.into();
            let element = Self::new(self.path.clone(), Some(start), bytes, encoding_rs::UTF_8);
            Some(Self { base, ..element })
        };
        pointers.into_iter().zip(&starts).zip(self.positions(&starts)).map(element).collect()
    }
}

pub const MAX_ELEMENTS: usize = 10_000;

impl Malformed {
    fn of(error: &serde_json::Error, text: &str) -> Self {
        let lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let offset = lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
        let message = error.to_string();
        let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
        Self { offset, cause: format!("not valid JSON: {cause}") }
    }
}
