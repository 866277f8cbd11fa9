//! `--digest`, `--signature` and `--key`, in the forms that openssl writes.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ed25519_dalek::pkcs8::DecodePublicKey;
use ed25519_dalek::{Signature, VerifyingKey};

use super::checker::REQUEST;
use super::evidence::Evidence;
use crate::model::checker::{Setting, Settings};
use crate::util::files::read_bytes;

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
    const FORMS: &str = "`sha256:` and 64 hexadecimal digits";
    if let Some(digest) = digest_in(value) {
        return Ok(digest);
    }
    let bytes = contents(value).map_err(|cause| format!("neither {FORMS}, nor a file: {cause}"))?;
    (digest_in(&text(&bytes)).or_else(|| binary(&bytes)))
        .ok_or_else(|| format!("expected the file to hold {FORMS}, or the 32 bytes"))
}

/// One digest, bare or in a line from `openssl dgst` or `sha256sum`.
fn digest_in(text: &str) -> Option<[u8; 32]> {
    let text = Some(text.trim()).filter(|text| !text.contains('\n'))?;
    let word = text.rsplit_once(")= ").map_or(text, |(_, digits)| digits).split(' ').next()?;
    from_hex(word.strip_prefix("sha256:").unwrap_or(word))?.try_into().ok()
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
    let forms = [Some(bytes.into()), from_hex(&digits), STANDARD.decode(&digits).ok()];
    forms.into_iter().find_map(|form| form?.try_into().ok())
}

fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

fn from_hex(digits: &str) -> Option<Vec<u8>> {
    let nibble = |digit: u8| char::from(digit).to_digit(16);
    let byte = |pair: &[u8]| u8::try_from(nibble(pair[0])? << 4 | nibble(*pair.get(1)?)?).ok();
    digits.as_bytes().chunks(2).map(byte).collect()
}
