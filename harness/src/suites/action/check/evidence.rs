//! A saved record against the digest and the signature that were kept for it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ed25519_dalek::pkcs8::DecodePublicKey;
use ed25519_dalek::{Signature, VerifyingKey};
use ra_bench_schemas::digest::sha256;
use ra_bench_schemas::protocol::action::HASH_MISMATCH;

use super::checker::REQUEST;
use crate::model::checker::{DocumentFindings, Setting, Settings};
use crate::suites::action::spelling::escaped;
use crate::util::files::read_bytes;

/// What `--digest`, `--signature` and `--key` have given.
#[derive(Default)]
pub struct Evidence {
    pub digest: Option<[u8; 32]>,
    pub signature: Option<Signature>,
    pub key: Option<VerifyingKey>,
    /// Whoever gives a key expects a signature to be checked.
    pub has_an_idle_key: bool,
}

impl Evidence {
    pub fn check(&self, canonical: &[u8], hash: [u8; 32], findings: &mut DocumentFindings) {
        let hash = self.hash_as_sealed(canonical, hash, findings);
        match self.digest {
            Some(kept) if kept == hash => findings.note("--digest", "matches"),
            Some(kept) => {
                let why = format!(
                    "{HASH_MISMATCH}: the digest that was kept is sha256:{}",
                    hex::encode(kept)
                );
                findings.add("ACT-5.mismatch", "", why);
            }
            None => {}
        }
        match (self.signature, self.key) {
            (Some(_), Some(_)) if self.is_signed(&hash) => findings.note("--signature", "verifies"),
            (Some(_), Some(_)) => {
                findings.add("ACT-5.signature", "", self.diagnosis(canonical, hash))
            }
            (Some(_), None) => {
                let why = "the signature was not checked; give its public key with --key";
                findings.unchecked("ACT-5.registry", "", why);
            }
            (None, _) if self.has_an_idle_key => {
                findings.unchecked("ACT-5.signature", "", "--key was given, but no --signature");
            }
            (None, _) => {}
        }
    }

    /// The spec does not say whether the canonical form escapes what is not ASCII.
    fn hash_as_sealed(
        &self,
        canonical: &[u8],
        hash: [u8; 32],
        findings: &mut DocumentFindings,
    ) -> [u8; 32] {
        if canonical.is_ascii() || (self.digest.is_none() && self.signature.is_none()) {
            return hash;
        }
        let other = sha256(escaped(&String::from_utf8_lossy(canonical)));
        if !self.digest.map_or_else(|| self.is_signed(&other), |kept| kept == other) {
            return hash;
        }
        findings.note("digest with \\u escapes", format_args!("sha256:{}", hex::encode(other)));
        other
    }

    fn is_signed(&self, message: &[u8]) -> bool {
        let given = self.key.zip(self.signature);
        given.is_some_and(|(key, signature)| key.verify_strict(message, &signature).is_ok())
    }

    fn diagnosis(&self, canonical: &[u8], hash: [u8; 32]) -> String {
        let digits = hex::encode(hash);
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

/// Far more than any digest, signature or public key takes.
const MAX_FILE_BYTES: u64 = 1 << 20;

pub const SETTINGS: &[Setting] = &[
    Setting {
        name: "digest",
        value: Some("DIGEST"),
        help: "Action requests: the digest that was kept, as sha256:HEX or in a file",
        kinds: &[REQUEST],
    },
    Setting {
        name: "signature",
        value: Some("FILE"),
        help: "Action requests: a detached Ed25519 signature, as bytes, base64 or hexadecimal",
        kinds: &[REQUEST],
    },
    Setting {
        name: "key",
        value: Some("FILE"),
        help: "The signer's public key, as PEM, or for action requests also as DER",
        kinds: &[REQUEST],
    },
];

pub fn read(given: &Settings) -> Result<Evidence, String> {
    let signature = option(given, "signature", signature)?;
    // With no signature, the key may be of another type and meant for another suite's files.
    let key = if signature.is_some() { option(given, "key", key)? } else { None };
    let has_an_idle_key = signature.is_none() && given.contains_key("key");
    Ok(Evidence { digest: option(given, "digest", digest)?, signature, key, has_an_idle_key })
}

fn option<T>(
    given: &Settings,
    name: &str,
    read: fn(&str) -> Result<T, String>,
) -> Result<Option<T>, String> {
    let read = |value: &String| read(value).map_err(|cause| format!("--{name} {value}: {cause}"));
    given.get(name).map(read).transpose()
}

fn digest(value: &str) -> Result<[u8; 32], String> {
    const REPORT_FILES: &str = "`sha256:` and 64 hexadecimal digits";
    if let Some(digest) = digest_in(value) {
        return Ok(digest);
    }
    let bytes =
        contents(value).map_err(|cause| format!("neither {REPORT_FILES}, nor a file: {cause}"))?;
    (digest_in(&text(&bytes)).or_else(|| binary(&bytes)))
        .ok_or_else(|| format!("expected the file to hold {REPORT_FILES}, or the 32 bytes"))
}

/// One digest, bare or in a line from `openssl dgst` or `sha256sum`.
fn digest_in(text: &str) -> Option<[u8; 32]> {
    let text = Some(text.trim()).filter(|text| !text.contains('\n'))?;
    let word = text.rsplit_once(")= ").map_or(text, |(_, digits)| digits).split(' ').next()?;
    hex::decode(word.strip_prefix("sha256:").unwrap_or(word)).ok()?.try_into().ok()
}

fn signature(path: &str) -> Result<Signature, String> {
    let bytes = contents(path)?;
    binary(&bytes).map(|bytes| Signature::from_bytes(&bytes)).ok_or_else(|| {
        let size = bytes.len();
        format!("an Ed25519 signature is 64 bytes, or those in base64 or hexadecimal; the file has {size}")
    })
}

fn key(path: &str) -> Result<VerifyingKey, String> {
    let bytes = contents(path)?;
    let pem = text(&bytes);
    if pem.contains("PRIVATE KEY-----") {
        return Err("this is a private key; `openssl pkey -pubout` gives the public one".into());
    }
    let body = pem
        .split_once("-----BEGIN PUBLIC KEY-----")
        .and_then(|(_, rest)| rest.split_once("-----END"));
    let der = body.and_then(|(body, _)| STANDARD.decode(without_spaces(body)).ok());
    VerifyingKey::from_public_key_der(der.as_ref().unwrap_or(&bytes))
        .map_err(|_| "not an Ed25519 public key in PEM or DER".into())
}

fn contents(path: &str) -> Result<Vec<u8>, String> {
    read_bytes(path.as_ref(), MAX_FILE_BYTES).map_err(|error| error.cause().into())
}

fn text(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// `N` bytes: as they are, in hexadecimal or in base64. The three differ in length.
fn binary<const N: usize>(bytes: &[u8]) -> Option<[u8; N]> {
    let digits = without_spaces(&text(bytes));
    let forms = [Some(bytes.into()), hex::decode(&digits).ok(), STANDARD.decode(&digits).ok()];
    forms.into_iter().find_map(|form| form?.try_into().ok())
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}
