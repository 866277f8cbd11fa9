//! A prompt's hash and signature, which can be checked only if its canonical form is known.

use ra_bench_schemas::sgs::{CANONICAL_FORM, PublicKey, canonical_bytes, hash_of};

use super::file::PromptFile;
use crate::model::checker::Page;

const SIGNATURE: &str = "SGS-8.3.signature";

pub fn check(file: &PromptFile, key: Option<&PublicKey>, page: &mut Page) {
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
        return page.unchecked(SIGNATURE, at, why);
    }
    if !hash_holds {
        let what = format!("the hash is not the content's, which is {hash}");
        page.finding("SGS-002", file.place_of("/governance/hash"), what);
    }
    match verifies {
        Some(true) => page.note("not seen", "the key's trust chain and the runtime context"),
        Some(false) => page.finding(SIGNATURE, at, "the signature does not verify with --key"),
        None => page.unchecked(SIGNATURE, at, "the signature was not checked: give --key"),
    }
}
