//! A saved prompt's fields and dates, and its hash and signature if its canonical form is known.

use std::sync::LazyLock;

use jiff::Timestamp;
use jsonschema::Validator;
use ra_bench_schemas::files::SGS_PROMPT;
use ra_bench_schemas::instant::Instant;
use ra_bench_schemas::sgs::{CANONICAL_FORM, PublicKey, canonical_bytes, hash_of};

use super::checker::{FORMAT, PromptFile};
use crate::model::checker::DocumentFindings;
use crate::util::schema::missing_key;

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
pub fn check_fields(file: &PromptFile, findings: &mut DocumentFindings) -> bool {
    let prompt = &file.prompt;
    let signature = prompt.governance("signature").as_str().unwrap_or_default().trim();
    if signature.is_empty() {
        findings.add("SGS-001", file.place_of("/governance/signature"), "the prompt is unsigned");
    } else if signature.len() < SHORTEST_SIGNATURE {
        let what = format!("{signature:?} is too short to be an ECDSA or RSA signature");
        findings.add("SGS-8.3.signature", file.place_of("/governance/signature"), what);
    }
    if let Some(digest) = prompt.governance("hash").as_str().and_then(|h| h.strip_prefix("sha256:"))
        && digest.len() < SHORTEST_DIGEST
    {
        let what = format!("{digest:?} is too short to be a SHA-256 digest");
        findings.add("SGS-002", file.place_of("/governance/hash"), what);
    }
    for error in SCHEMA.iter_errors(&prompt.front_matter).take(MAX_ERRORS) {
        let pointer = error.instance_path().as_str();
        let field = pointer.trim_start_matches('/').replace('/', ".");
        let subject = if field.is_empty() { "the front matter" } else { &field };
        let problem = error.masked_with("it").to_string();
        let is_reported =
            pointer == "/governance/signature" || missing_key(&error) == Some("signature");
        if !is_reported {
            findings.add(FORMAT, file.place_of(pointer), format!("in {subject}: {problem}"));
        }
    }
    findings.count() == 0
}

/// The spec does not say where the dates are, so each likely place is read.
pub fn check_dates(file: &PromptFile, now: Timestamp, findings: &mut DocumentFindings) {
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
            findings.add("SGS-F004", file.place_of(&pointer), format!("{field} {written} {what}"));
        }
    }
}

const SIGNATURE: &str = "SGS-8.3.signature";

pub fn check(file: &PromptFile, key: Option<&PublicKey>, findings: &mut DocumentFindings) {
    let prompt = &file.prompt;
    let canonical = canonical_bytes(prompt);
    let hash = hash_of(&canonical);
    let signature = prompt.governance("signature").as_str().unwrap_or_default();
    let verifies = key.map(|key| key.verifies(&canonical, signature));
    let hash_holds = *prompt.governance("hash") == hash;
    let at = file.place_of("/governance/signature");

    // A wrong hash alone cannot tell tampering from another canonical form.
    if !hash_holds
        && verifies != Some(true)
        && prompt.governance("canonical_form") != CANONICAL_FORM
    {
        let why = format!(
            "the hash and the signature were not checked: either the prompt was altered, or its \
             canonical form is not {CANONICAL_FORM}"
        );
        return findings.unchecked(SIGNATURE, at, why);
    }
    if !hash_holds {
        let what = format!("the hash is not the content's, which is {hash}");
        findings.add("SGS-002", file.place_of("/governance/hash"), what);
    }
    match verifies {
        Some(true) => findings.note("not seen", "the key's trust chain and the runtime context"),
        Some(false) => findings.add(SIGNATURE, at, "the signature does not verify with --key"),
        None => findings.unchecked(SIGNATURE, at, "the signature was not checked: give --key"),
    }
}
