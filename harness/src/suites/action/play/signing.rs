//! Making the digest and the signature that a step asks for, sound or flawed.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ed25519_dalek::{Signer, SigningKey};
use ra_bench_schemas::digest::{canonical_digest, canonical_json, sha256, sha256_hex};
use ra_bench_schemas::protocol::action::{self, Signature};
use ra_bench_schemas::protocol::cwa::Bytes;
use serde_json::Value;

use crate::model::Session;
use crate::suites::action::case::{
    Bases, Carrier, DigestFlaw, Draft, Fresh, Message, SignatureFlaw, Signing, Verify,
};

/// The order of Ed25519's group, as its low and high halves.
const GROUP_ORDER: [u128; 2] = [0x14de_f9de_a2f7_9cd6_5812_631a_5cf5_d3ed, 1 << 124];

/// Makes records, and the digests and signatures that go with them.
pub struct RecordSigner<'a> {
    pub session: &'a dyn Session,
    pub bases: &'a Bases,
    pub fresh: Option<&'a Fresh>,
}

impl RecordSigner<'_> {
    pub fn value(&self, draft: &Draft) -> Result<Value, String> {
        draft.value(self.bases, self.fresh)
    }

    pub fn text(&self, draft: &Draft) -> Result<String, String> {
        draft.text(self.bases, self.fresh)
    }

    /// `own` is the target's digest, to send in place of ours.
    pub fn verify_request(
        &self,
        step: &Verify,
        own: Option<&String>,
    ) -> Result<action::Verify, String> {
        let mut draft = step.record.clone();
        let signing = step.signature.as_ref();
        if let Some(signing) = signing.filter(|signing| signing.carried_in == Some(Carrier::Record))
        {
            let key = STANDARD.encode(self.public_key(&signing.by).0);
            draft.patch.insert("public_key".into(), key.into());
        }
        let record = self.text(&draft)?;
        let sealed = self.value(step.sealed.as_ref().unwrap_or(&draft))?;
        let digest =
            own.cloned().unwrap_or_else(|| format!("sha256:{}", canonical_digest(&sealed)));
        let digest =
            step.flaw.map_or_else(|| digest.clone(), |flaw| flawed(&digest, flaw, &record));
        let mut request = action::Verify { record, digest, signature: None, keys: [].into() };
        if let Some(signing) = signing {
            self.sign(signing, sealed, &mut request)?;
        }
        Ok(request)
    }

    fn sign(
        &self,
        step: &Signing,
        sealed: Value,
        request: &mut action::Verify,
    ) -> Result<(), String> {
        let canonical = canonical_json(&step.of.as_ref().map_or(Ok(sealed), |of| self.value(of))?);
        let hash = sha256(&canonical);
        let message = match step.over {
            Message::Digest => hash.into(),
            Message::Hex => hex::encode(hash).into(),
            Message::PrefixedHex => format!("sha256:{}", hex::encode(hash)).into(),
            Message::CanonicalRecord => canonical,
        };
        let mut value = self.key(&step.by).sign(&message).to_vec();
        let key_id = self.key_id(step.claims.as_ref().unwrap_or(&step.by));
        let registry = step.registry.iter();
        request.keys = registry.map(|(id, key)| (self.key_id(id), self.public_key(key))).collect();
        match step.flaw {
            None => {}
            Some(SignatureFlaw::FirstHalf) => value[0] ^= 1,
            Some(SignatureFlaw::SecondHalf) => value[32] ^= 1,
            Some(SignatureFlaw::Truncated) => value.truncate(32),
            Some(SignatureFlaw::Extended) => value.push(0),
            Some(SignatureFlaw::Empty) => value.clear(),
            Some(SignatureFlaw::Zeros) => value.fill(0),
            Some(SignatureFlaw::Unreduced) => add_the_group_order(&mut value[32..]),
            Some(SignatureFlaw::NeutralKey) => {
                value.fill(0);
                value[0] = 1;
                request.keys.insert(key_id.clone(), Bytes(value[..32].into()));
            }
        }
        let is_carried = step.carried_in == Some(Carrier::Signature);
        let public_key = is_carried.then(|| self.public_key(&step.by));
        request.signature = Some(Signature { key_id, value: Bytes(value), public_key });
        Ok(())
    }

    fn key(&self, name: &str) -> SigningKey {
        SigningKey::from_bytes(&sha256(self.session.derive(&format!("key {name}"))))
    }

    fn public_key(&self, name: &str) -> Bytes {
        Bytes(self.key(name).verifying_key().to_bytes().into())
    }

    /// It does not tell which key is the stranger's.
    fn key_id(&self, name: &str) -> String {
        format!("key_{}", self.session.derive(&format!("key id {name}")))
    }
}

fn flawed(digest: &str, flaw: DigestFlaw, text: &str) -> String {
    let mut digits: Vec<char> = digest.trim_start_matches("sha256:").chars().collect();
    let change = |digit: &mut char| *digit = if *digit == '0' { '1' } else { '0' };
    match flaw {
        DigestFlaw::FirstDigit => digits.iter_mut().take(1).for_each(change),
        DigestFlaw::LastDigit => digits.iter_mut().rev().take(1).for_each(change),
        DigestFlaw::Truncated => digits.truncate(32),
        DigestFlaw::Extended => digits.extend(['0', '0']),
        DigestFlaw::PrefixOnly => digits.clear(),
        DigestFlaw::Empty => return String::new(),
        DigestFlaw::OfTheText => digits = sha256_hex(text).chars().collect(),
    }
    format!("sha256:{}", String::from_iter(digits))
}

/// The scalar is little-endian, and small enough for the sum to fit.
fn add_the_group_order(scalar: &mut [u8]) {
    let mut carry = 0;
    for (byte, addend) in scalar.iter_mut().zip(GROUP_ORDER.into_iter().flat_map(u128::to_le_bytes))
    {
        [*byte, carry] = (u16::from(*byte) + u16::from(addend) + u16::from(carry)).to_le_bytes();
    }
}
