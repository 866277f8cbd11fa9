//! YAML, read strictly and within limits.

use serde_json::Value;
use serde_saphyr::{Error, Options};

pub const MAX_DEPTH: usize = 64;
pub const MAX_EXPANDED_BYTES: usize = 64 << 20;

/// Every start of the harness parses all its cases. The parser is generic, so it is compiled with its
/// caller, and this crate is optimised in test builds too.
pub fn parse(text: &str) -> Result<Value, Error> {
    serde_saphyr::from_str_with_options(text, options())
}

pub fn options() -> Options {
    serde_saphyr::options! {
        strict_booleans: true,
        leading_zero_numbers_as_strings: true,
        reject_unsupported_tags: true,
        with_snippet: false,
        budget: serde_saphyr::budget! {
            enforce_alias_anchor_ratio: false,
            max_depth: MAX_DEPTH,
            max_total_scalar_bytes: MAX_EXPANDED_BYTES,
            max_recorded_anchor_bytes: MAX_EXPANDED_BYTES,
        },
    }
}
