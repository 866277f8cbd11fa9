use serde_json::json;

use crate::digest::{canonical_json, sha256_hex};
use crate::protocol::sgs::Prompt;

/// The value of `governance.canonical_form` in a prompt that is signed over [`canonical_bytes`].
pub const CANONICAL_FORM: &str = "ra-bench/1";

/// What SGS-005 lists, and the two dates, which anyone could otherwise move. An absent part is null.
pub fn canonical_bytes(prompt: &Prompt) -> Vec<u8> {
    let lines: Vec<_> =
        prompt.body.split('\n').map(|line| line.trim_end_matches([' ', '\t', '\r'])).collect();
    canonical_json(&json!({
        "id": prompt.front_matter["id"],
        "version": prompt.front_matter["version"],
        "policy": prompt.front_matter["policy"],
        "created_at": prompt.governance("created_at"),
        "expires_at": prompt.governance("expires_at"),
        "body": lines.join("\n").trim_matches('\n'),
    }))
}

pub fn hash_of(canonical: &[u8]) -> String {
    format!("sha256:{}", sha256_hex(canonical))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn line_ends_and_trailing_space_are_dropped_and_indentation_is_kept() {
        let front_matter = json!({"type": "t", "policy": {"b": 1.0, "a": []}, "id": "p"});
        let prompt = Prompt { front_matter, body: "\r\n# Task \t\r\n\r\n  * é\r\n\r\n".into() };
        assert_eq!(
            String::from_utf8(canonical_bytes(&prompt)).unwrap(),
            r##"{"body":"# Task\n\n  * é","created_at":null,"expires_at":null,"id":"p","policy":{"a":[],"b":1},"version":null}"##
        );
    }
}
