//! SHA-256 and RFC 8785 canonical JSON.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::cwa::utf16_cmp;

pub fn sha256(bytes: impl AsRef<[u8]>) -> [u8; 32] {
    Sha256::digest(bytes).into()
}

/// The SHA-256 of `bytes` in lower-case hexadecimal.
pub fn sha256_hex(bytes: impl AsRef<[u8]>) -> String {
    hex::encode(sha256(bytes))
}

/// The RFC 8785 serialisation of `value`.
pub fn canonical_json(value: &Value) -> Vec<u8> {
    let mut bytes = Vec::new();
    write_canonical(value, &mut bytes).expect("a JSON value holds only finite numbers");
    bytes
}

/// The canonicalizer copies a value once for each object around it, so it gets only the numbers.
/// serde_json already escapes strings as RFC 8785 does.
fn write_canonical(value: &Value, out: &mut Vec<u8>) -> serde_json::Result<()> {
    match value {
        Value::Array(items) => {
            out.push(b'[');
            for (index, item) in items.iter().enumerate() {
                out.extend((index > 0).then_some(b','));
                write_canonical(item, out)?;
            }
            out.push(b']');
        }
        Value::Object(members) => {
            let mut members: Vec<_> = members.iter().collect();
            members.sort_unstable_by(|(left, _), (right, _)| utf16_cmp(left, right));
            out.push(b'{');
            for (index, (key, member)) in members.into_iter().enumerate() {
                out.extend((index > 0).then_some(b','));
                serde_json::to_writer(&mut *out, key)?;
                out.push(b':');
                write_canonical(member, out)?;
            }
            out.push(b'}');
        }
        Value::Number(_) => serde_json_canonicalizer::to_writer(value, out)?,
        Value::Null | Value::Bool(_) | Value::String(_) => serde_json::to_writer(out, value)?,
    }
    Ok(())
}

/// The SHA-256 of the RFC 8785 serialisation of `value`, in lower-case hexadecimal.
pub fn canonical_digest(value: &Value) -> String {
    sha256_hex(canonical_json(value))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn sha256_matches_the_fips_180_vector() {
        assert_eq!(
            sha256_hex("abc"),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
        );
    }

    #[test]
    fn canonical_json_agrees_with_the_canonicalizer_on_escapes_and_nesting() {
        let characters = ('\0'..='\u{ff}').chain(['\u{2028}', '\u{ffff}', '\u{10000}']).rev();
        let value: Value = characters
            .map(|c| (c, json!([format!("a{c}"), [], {}, {"b": null, "a": [true, -0.0, 1e-7]}])))
            .collect();
        assert_eq!(canonical_json(&value), serde_json_canonicalizer::to_vec(&value).unwrap());
    }

    #[test]
    fn canonical_json_orders_by_utf16_and_writes_numbers_as_javascript_does() {
        let value = json!({"\u{ff5a}": 1.0, "\u{1f600}": 12345678901234567890u64, "a": 1e21});
        assert_eq!(
            String::from_utf8(canonical_json(&value)).unwrap(),
            "{\"a\":1e+21,\"\u{1f600}\":12345678901234567000,\"\u{ff5a}\":1}"
        );
    }
}
