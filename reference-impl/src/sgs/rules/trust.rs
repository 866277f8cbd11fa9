//! Signature authentication and trust resolution (steps 3 and 4).

use ra_bench_schemas::protocol::sgs::{Approval, Ground, Signer};
use ra_bench_schemas::sgs::PublicKey;

use super::set::InquiryRule;
use super::{Check, Denial, Inquiry, require};
use crate::rules::Rule;

pub const RULES: &[Rule<InquiryRule>] = &[
    // The key is the store's, never one that the prompt carries.
    ("signature", |inquiry| inquiry.is_signed_by(&inquiry.signer()?.public_key)),
    ("signer-not-revoked", |inquiry| {
        require(!inquiry.signer()?.approval.revoked, Ground::Trust, "the signer is revoked")
    }),
    ("signer-not-expired", |inquiry| {
        let is_current = inquiry.candidate.now <= inquiry.signer()?.approval.expires_at;
        require(is_current, Ground::Trust, "the signer's approval has expired")
    }),
    ("named-issuer", |inquiry| {
        let named = inquiry.candidate.prompt.governance("issuer");
        let agrees = *named == inquiry.signer()?.approval.issuer;
        require(agrees, Ground::Trust, "another issuer approved the signer")
    }),
    ("anchored", |inquiry| {
        let chain = inquiry.chain()?;
        let is_anchored = chain.iter().any(|(name, _)| inquiry.around.anchors.contains(name));
        require(is_anchored, Ground::Trust, "the chain reaches no anchor")
    }),
    ("issuers-not-revoked", |inquiry| {
        let is_intact = inquiry.chain()?.iter().all(|(_, issuer)| !issuer.revoked);
        require(is_intact, Ground::Trust, "an issuer is revoked")
    }),
    ("issuers-not-expired", |inquiry| {
        let now = inquiry.candidate.now;
        let is_current = inquiry.chain()?.iter().all(|(_, issuer)| now <= issuer.expires_at);
        require(is_current, Ground::Trust, "an issuer has expired")
    }),
    ("trust-level", |inquiry| {
        let score = inquiry.signer()?.trust_score;
        let required = inquiry.candidate.prompt.policy("trust_level_required");
        let suffices = required.is_null() || required.as_f64().is_some_and(|least| least <= score);
        require(suffices, Ground::Trust, "the signer is not trusted enough")
    }),
];

impl<'a> Inquiry<'a> {
    pub fn signer(&self) -> Result<&'a Signer, Denial> {
        (self.candidate.prompt.governance("signer_id").as_str())
            .and_then(|id| self.around.signers.get(id))
            .ok_or_else(|| Denial::new(Ground::Trust, "the signer is unknown"))
    }

    pub fn is_signed_by(&self, public_key: &str) -> Check {
        let key = PublicKey::from_pem(public_key).map_err(|error| {
            Denial::new(Ground::Unavailable, format!("the signer's key is unusable: {error}"))
        })?;
        let signature = self.candidate.prompt.governance("signature").as_str().unwrap_or_default();
        let verifies = key.verifies(self.candidate.payload, signature);
        require(verifies, Ground::Signature, "the signature does not verify")
    }

    /// The signer's issuers, nearest first, up to an anchor, a gap or a loop.
    pub fn chain(&self) -> Result<Vec<(&'a String, &'a Approval)>, Denial> {
        let (mut chain, mut next) = (Vec::new(), &self.signer()?.approval.issuer);
        while let Some((name, issuer)) = self.around.issuers.get_key_value(next)
            && chain.iter().all(|(seen, _)| *seen != name)
        {
            chain.push((name, issuer));
            if self.around.anchors.contains(name) {
                break;
            }
            next = &issuer.issuer;
        }
        Ok(chain)
    }
}
