//! A prompt's fields and dates, which need no key and no canonical form.

use std::sync::LazyLock;

use jiff::Timestamp;
use jsonschema::Validator;
use ra_bench_schemas::files::SGS_PROMPT;
use ra_bench_schemas::instant::Instant;

use super::file::{FORMAT, PromptFile};
use crate::model::checker::Page;

static SCHEMA: LazyLock<Validator> = LazyLock::new(|| {
    let schema = serde_json::from_str(SGS_PROMPT).expect("the bundled schema is JSON");
    jsonschema::validator_for(&schema).expect("the bundled schema is valid")
});

/// The fewest characters that hold 256 bits, in base64.
const SHORTEST_DIGEST: usize = 43;
/// And 384 bits, which is an ECDSA signature on the smallest curve in use.
const SHORTEST_SIGNATURE: usize = 64;

/// Placing each takes a pass over the file.
const MAX_ERRORS: usize = 100;

/// Whether the fields are sound enough for the signature to be looked at.
pub fn check_fields(file: &PromptFile, page: &mut Page) -> bool {
    let prompt = &file.prompt;
    let signature = prompt.governance("signature").as_str().unwrap_or_default().trim();
    if signature.is_empty() {
        page.finding("SGS-001", file.place_of("/governance/signature"), "the prompt is unsigned");
    } else if signature.len() < SHORTEST_SIGNATURE {
        let what = format!("{signature:?} is too short to be an ECDSA or RSA signature");
        page.finding("SGS-8.3.signature", file.place_of("/governance/signature"), what);
    }
    if let Some(digest) = prompt.governance("hash").as_str().and_then(|h| h.strip_prefix("sha256:"))
        && digest.len() < SHORTEST_DIGEST
    {
        let what = format!("{digest:?} is too short to be a SHA-256 digest");
        page.finding("SGS-002", file.place_of("/governance/hash"), what);
    }
    for error in SCHEMA.iter_errors(&prompt.front_matter).take(MAX_ERRORS) {
        let pointer = error.instance_path().as_str();
        let field = pointer.trim_start_matches('/').replace('/', ".");
        let subject = if field.is_empty() { "the front matter" } else { &field };
        let problem = error.masked_with("it").to_string();
        let is_reported =
            pointer == "/governance/signature" || problem.starts_with("\"signature\"");
        if !is_reported {
            page.finding(FORMAT, file.place_of(pointer), format!("in {subject}: {problem}"));
        }
    }
    page.findings() == 0
}

/// The spec does not say where the dates are, so each likely place is read.
pub fn check_dates(file: &PromptFile, now: Timestamp, page: &mut Page) {
    for parent in ["/governance", "/policy", ""] {
        for field in ["created_at", "expires_at"] {
            let pointer = format!("{parent}/{field}");
            let written = file.prompt.front_matter.pointer(&pointer);
            let Some(written) = written.filter(|value| !value.is_null()) else { continue };
            let what = match Instant::of(written).map(Instant::timestamp) {
                None => "is not a time with a zone, like 2030-01-31T09:00:00Z",
                Some(date) if field == "created_at" && date > now => "is in the future",
                Some(date) if field == "expires_at" && date < now => "has passed",
                Some(_) => continue,
            };
            page.finding("SGS-F004", file.place_of(&pointer), format!("{field} {written} {what}"));
        }
    }
}
