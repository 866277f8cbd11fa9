//! The digest and the detached signature (section 5), as rules.

use ed25519_dalek::{Signature, VerifyingKey};
use ra_bench_schemas::digest::{canonical_json, sha256};
use ra_bench_schemas::protocol::action::{HASH_MISMATCH, Verify};
use ra_bench_schemas::protocol::cwa::Bytes;

use super::record::{Halt, Record};
use crate::rules::Rules;

/// What the caller claims of a record, beside what was computed from it.
pub struct Claim<'a> {
    pub given: &'a Verify,
    pub hash: [u8; 32],
    pub digest: String,
}

pub type Check = fn(&Claim) -> Result<(), Halt>;

pub fn rules() -> Rules<Check> {
    vec![("digest-matches", digest_matches), ("signature-holds", signature_holds)]
}

pub fn hash(record: &Record) -> [u8; 32] {
    sha256(canonical_json(&record.value))
}

pub fn prefixed(hash: &[u8; 32]) -> String {
    format!("sha256:{}", hex::encode(hash))
}

pub fn digest_matches(claim: &Claim) -> Result<(), Halt> {
    if claim.digest == claim.given.digest {
        return Ok(());
    }
    let why = format!("the record's digest is {}", claim.digest);
    Err(Halt { code: Some(HASH_MISMATCH), ..Halt::refused(why) })
}

/// The key that comes with a signature is only its sender's word, so it is never looked at.
pub fn signature_holds(claim: &Claim) -> Result<(), Halt> {
    let Some(signature) = &claim.given.signature else { return Ok(()) };
    let key = claim.given.keys.get(&signature.key_id);
    let key = key.ok_or_else(|| Halt::refused("the registry has no such key"))?;
    check_signature(key, &claim.hash, &signature.value)
}

pub fn check_signature(key: &Bytes, message: &[u8], signature: &Bytes) -> Result<(), Halt> {
    VerifyingKey::try_from(&key.0[..])
        .and_then(|key| key.verify_strict(message, &Signature::from_slice(&signature.0)?))
        .map_err(|_| Halt::refused("the signature does not verify"))
}
