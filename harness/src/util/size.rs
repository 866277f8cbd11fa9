//! How much a target may send. Parsed JSON takes up to 40 times its bytes, so values count too.

use std::ops::Add;

use serde_json::Value;

/// Leaves room for what a transcript wraps around a message, within the parser's 128.
const MAX_DEPTH: usize = 100;
/// An answer may repeat its request, and say something about each part of it.
const GROWTH: usize = 4;

/// How large some JSON is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Size {
    pub bytes: usize,
    pub values: usize,
}

impl Size {
    /// One reply, before what its request earns it.
    pub const REPLY: Self = Self { bytes: 4 << 20, values: 50_000 };

    /// The body of one call to the witness. A prompt of a million tokens fits.
    pub const CALL: Self = Self { bytes: 8 << 20, ..Self::REPLY };

    /// Without parsing, so the count of values is on the high side.
    pub fn of(json: &[u8]) -> Self {
        /// Below this, it is not worth telling a text's own commas from those between values.
        const FEW: usize = 2000;
        let starts_one = |byte: &&u8| matches!(byte, b',' | b'[' | b'{');
        let values = match json.iter().filter(starts_one).count() {
            few @ ..FEW => few,
            _ => outside_strings(json).filter(starts_one).count(),
        };
        Self { bytes: json.len(), values }
    }

    /// A request may hold a document in base64, so only its bytes tell what it can lead to.
    pub fn for_answering(self, request_bytes: usize) -> Self {
        self + Self { bytes: GROWTH * request_bytes, values: request_bytes }
    }

    pub fn excess_over(self, limit: Self) -> Option<String> {
        match () {
            () if self.bytes > limit.bytes => {
                Some(format!("the limit of {} MiB", limit.bytes >> 20))
            }
            () if self.values > limit.values => {
                Some(format!("the limit of {} JSON values", limit.values))
            }
            () => None,
        }
    }
}

fn outside_strings(json: &[u8]) -> impl Iterator<Item = &u8> {
    let (mut is_inside, mut is_escaped) = (false, false);
    json.iter().filter(move |byte| {
        is_inside ^= **byte == b'"' && !is_escaped;
        is_escaped = is_inside && **byte == b'\\' && !is_escaped;
        !is_inside
    })
}

impl Add for Size {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { bytes: self.bytes + other.bytes, values: self.values + other.values }
    }
}

pub fn check_depth(value: &Value) -> Result<(), String> {
    fn is_within(value: &Value, levels: usize) -> bool {
        let below = |inner| levels > 0 && is_within(inner, levels - 1);
        match value {
            Value::Array(items) => items.iter().all(below),
            Value::Object(entries) => entries.values().all(below),
            _ => true,
        }
    }
    is_within(value, MAX_DEPTH).then_some(()).ok_or_else(too_deep)
}

pub fn too_deep() -> String {
    format!("nested deeper than the limit of {MAX_DEPTH}")
}
