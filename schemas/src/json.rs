//! Strict JSON parsing.
//!
//! `serde_json::Value` keeps the last of two equal keys, so two readers can see two documents in
//! the same bytes. Everything that a verdict rests on is parsed here instead.

use std::fmt;

use serde::de::{Deserialize, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::{Map, Value};

/// Parses one JSON document. Duplicate keys, invalid UTF-8, unpaired surrogates, numbers beyond
/// a double and nesting of 128 levels or more are errors, each with its line and column.
pub fn parse(bytes: &[u8]) -> Result<Value, serde_json::Error> {
    serde_json::from_slice(bytes).map(|Strict(value)| value)
}

struct Strict(Value);

impl<'de> Deserialize<'de> for Strict {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(StrictVisitor).map(Strict)
    }
}

struct StrictVisitor;

impl<'de> Visitor<'de> for StrictVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_u64<E>(self, value: u64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_f64<E>(self, value: f64) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_str<E>(self, value: &str) -> Result<Value, E> {
        Ok(value.into())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        let mut array = Vec::new();
        while let Some(Strict(item)) = items.next_element()? {
            array.push(item);
        }
        Ok(Value::Array(array))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        let mut object = Map::new();
        while let Some(key) = entries.next_key::<String>()? {
            if object.contains_key(&key) {
                return Err(A::Error::custom(format!("duplicate key {key:?}")));
            }
            let Strict(value) = entries.next_value()?;
            object.insert(key, value);
        }
        Ok(Value::Object(object))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn reads_every_kind_of_value() {
        let value = parse(br#"{"a": [null, true, -1, 2, 0.5, "\u00e9"]}"#).unwrap();
        assert_eq!(value, json!({"a": [null, true, -1, 2, 0.5, "é"]}));
    }

    #[test]
    fn a_duplicate_key_is_an_error_with_its_position() {
        let error = parse(b"{\"a\": {\"b\": 1,\n\"\\u0062\": 2}}").unwrap_err();
        assert_eq!(error.line(), 2);
        assert!(error.to_string().starts_with("duplicate key \"b\""));
    }

    #[test]
    fn what_i_json_forbids_is_an_error() {
        let deep = "[".repeat(100_000);
        for text in [&b"[1e400]"[..], br#"["\ud800"]"#, b"[\"\xff\"]", b"1 2", deep.as_bytes()] {
            assert!(parse(text).is_err());
        }
    }

    #[test]
    fn serde_jsons_private_marker_is_an_ordinary_key() {
        let value = parse(br#"{"$serde_json::private::RawValue": "[1]"}"#).unwrap();
        assert_eq!(value["$serde_json::private::RawValue"], "[1]");
    }
}
