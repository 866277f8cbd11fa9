//! How strictly YAML is read, and within which limits. The build script uses this file too.

use serde_saphyr::Options;

pub const MAX_DEPTH: usize = 64;
pub const MAX_EXPANDED_BYTES: usize = 64 << 20;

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
