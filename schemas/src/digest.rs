//! SHA-256 and RFC 8785 canonical JSON.

use serde_json::Value;
use sha2::{Digest, Sha256};

/// The SHA-256 of `bytes` in lower-case hexadecimal.
pub fn sha256_hex(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)
        .iter()
        .flat_map(|byte| [byte >> 4, byte & 0xf])
        .map(|nibble| char::from(b"0123456789abcdef"[usize::from(nibble)]))
        .collect()
}

/// The RFC 8785 serialisation of `value`.
pub fn canonical_json(value: &Value) -> Vec<u8> {
    serde_json_canonicalizer::to_vec(value).expect("a JSON value holds only finite numbers")
}

/// The SHA-256 of the RFC 8785 serialisation of `value`, in lower-case hexadecimal.
pub fn canonical_digest(value: &Value) -> String {
    sha256_hex(canonical_json(value))
}

#[cfg(test)]
mod tests {
    use super::*;
    use serde_json::json;

    #[test]
    fn sha256_matches_the_fips_180_vector() {
        assert_eq!(
            sha256_hex("abc"),
            "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"
        );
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
