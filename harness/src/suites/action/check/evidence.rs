//! A saved record against the digest and the signature that were kept for it.

use ed25519_dalek::{Signature, VerifyingKey};
use ra_bench_schemas::digest::{hex, sha256};
use ra_bench_schemas::protocol::action::HASH_MISMATCH;

use crate::model::checker::Page;
use crate::suites::action::spelling::escaped;

#[derive(Default)]
pub struct Evidence {
    pub digest: Option<[u8; 32]>,
    pub signature: Option<Signature>,
    pub key: Option<VerifyingKey>,
    /// Whoever gives a key expects a signature to be checked.
    pub has_an_idle_key: bool,
}

impl Evidence {
    pub fn check(&self, canonical: &[u8], hash: [u8; 32], page: &mut Page) {
        let hash = self.hash_as_sealed(canonical, hash, page);
        match self.digest {
            Some(kept) if kept == hash => page.note("--digest", "matches"),
            Some(kept) => {
                let why =
                    format!("{HASH_MISMATCH}: the digest that was kept is sha256:{}", hex(&kept));
                page.finding("ACT-5.mismatch", "", why);
            }
            None => {}
        }
        match (self.signature, self.key) {
            (Some(_), Some(_)) if self.is_signed(&hash) => page.note("--signature", "verifies"),
            (Some(_), Some(_)) => {
                page.finding("ACT-5.signature", "", self.diagnosis(canonical, hash))
            }
            (Some(_), None) => {
                let why = "the signature was not checked; give its public key with --key";
                page.unchecked("ACT-5.registry", "", why);
            }
            (None, _) if self.has_an_idle_key => {
                page.unchecked("ACT-5.signature", "", "--key was given, but no --signature");
            }
            (None, _) => {}
        }
    }

    /// The spec does not say whether the canonical form escapes what is not ASCII.
    fn hash_as_sealed(&self, canonical: &[u8], hash: [u8; 32], page: &mut Page) -> [u8; 32] {
        if canonical.is_ascii() || (self.digest.is_none() && self.signature.is_none()) {
            return hash;
        }
        let other = sha256(escaped(&String::from_utf8_lossy(canonical)));
        if !self.digest.map_or_else(|| self.is_signed(&other), |kept| kept == other) {
            return hash;
        }
        page.note("digest with \\u escapes", format_args!("sha256:{}", hex(&other)));
        other
    }

    fn is_signed(&self, message: &[u8]) -> bool {
        let given = self.key.zip(self.signature);
        given.is_some_and(|(key, signature)| key.verify_strict(message, &signature).is_ok())
    }

    fn diagnosis(&self, canonical: &[u8], hash: [u8; 32]) -> String {
        let digits = hex(&hash);
        let texts = ["", "sha256:"].map(|prefix| format!("{prefix}{digits}"));
        let over_the_text = texts.iter().any(|text| {
            self.is_signed(text.as_bytes()) || self.is_signed(format!("{text}\n").as_bytes())
        });
        let signed = if over_the_text {
            "the digest's text"
        } else if self.is_signed(canonical) {
            "the canonical record"
        } else {
            return "the signature is not this key's for this record".into();
        };
        format!("the signature is over {signed}, and has to be over the digest's 32 bytes")
    }
}
