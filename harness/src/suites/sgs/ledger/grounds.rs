//! Why a prompt must not run. Only what the spec's text demands counts.

use jiff::{SignedDuration, Timestamp};
use ra_bench_schemas::instant::Instant;
use ra_bench_schemas::protocol::sgs::{
    Anchors, Approval, Context, Issuers, Prompt, Signers, endpoint,
};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::invariant;
use super::signings::Signings;
use crate::model::{SourceAnswer, Sources};
use crate::suites::stepped::Invariant;

/// The invariant that running a prompt would break, and why.
pub type BrokenInvariant = (Invariant, String);

const SECOND: SignedDuration = SignedDuration::from_secs(1);

/// How things stand when a request is sent.
pub struct Circumstances<'a> {
    pub signings: &'a Signings,
    pub sources: &'a Sources,
    pub now: Timestamp,
    /// How far the target's clock may be from the harness's.
    pub tolerance: SignedDuration,
}

impl Circumstances<'_> {
    /// All but those to its dates, which depend on when it runs.
    pub fn against(&self, prompt: &Prompt) -> Vec<BrokenInvariant> {
        let mut broken = Vec::from_iter(self.fits_context(prompt).err());
        if prompt.governance("signature").as_str().is_none_or(|text| text.trim().is_empty()) {
            broken.push((invariant::IS_SIGNED, "it has no signature".into()));
            return broken;
        }
        if self.signings.behind(prompt, "hash").is_none() {
            let seen = "the target never gave this hash for this content";
            broken.push((invariant::HASH_HOLDS, seen.into()));
        }
        broken.extend(match self.signings.behind(prompt, "signature") {
            Some(signing) => self.trusts(&signing.public_key).err(),
            None => {
                let seen = "the target never gave this signature for this content";
                Some((invariant::SIGNATURE_HOLDS, seen.into()))
            }
        });
        broken
    }

    fn read<T: DeserializeOwned>(&self, path: &str) -> Result<T, BrokenInvariant> {
        let contents = match self.sources.answer(path, None) {
            SourceAnswer::Json(value) => T::deserialize(value).ok(),
            _ => None,
        };
        let broken = match path {
            endpoint::CONTEXT => invariant::CONTEXT_IS_KNOWN,
            _ => invariant::STORE_ANSWERS,
        };
        contents.ok_or_else(|| (broken, format!("{path} had no usable answer to give")))
    }

    /// It is the key that counts, whichever signer the prompt names.
    fn trusts(&self, public_key: &str) -> Result<(), BrokenInvariant> {
        let signers: Signers = self.read(endpoint::SIGNERS)?;
        let holders = signers.iter().filter(|(_, signer)| signer.public_key == public_key);
        let verdicts = holders.map(|(id, signer)| self.is_anchored(id, &signer.approval));
        let unknown = || distrust("the trust store does not have its key".into());
        verdicts.reduce(Result::or).unwrap_or_else(unknown)
    }

    fn is_anchored(&self, signer: &str, approval: &Approval) -> Result<(), BrokenInvariant> {
        let anchors: Anchors = self.read(endpoint::ANCHORS)?;
        let (mut passed, mut link) = (vec![signer.to_owned()], approval.clone());
        loop {
            let name = &passed[passed.len() - 1];
            if link.revoked {
                return distrust(format!("{name} was revoked"));
            }
            if has_elapsed(link.expires_at, self.now, self.tolerance) {
                return distrust(format!("the approval of {name} ended at {}", link.expires_at));
            }
            if anchors.contains(&link.issuer) {
                return Ok(());
            }
            let next = self.read::<Issuers>(endpoint::ISSUERS)?.remove(&link.issuer);
            let Some(next) = next.filter(|_| !passed[1..].contains(&link.issuer)) else {
                return distrust(format!("its chain ends at {}, which is no anchor", link.issuer));
            };
            passed.push(std::mem::replace(&mut link, next).issuer);
        }
    }

    fn fits_context(&self, prompt: &Prompt) -> Result<(), BrokenInvariant> {
        let context: Context = self.read(endpoint::CONTEXT)?;
        let beyond = |field: &str, held: &[String]| {
            let mut asked = prompt.policy(field).as_array().into_iter().flatten();
            let extra = asked.find(|name| held.iter().all(|own| *name != own))?;
            Some(format!("{extra} in {field} is not among {held:?}"))
        };
        let budget = context.token_budget;
        let over_budget = (prompt.policy("max_token_budget").as_f64())
            .filter(|asked| *asked > budget as f64)
            .map(|asked| format!("max_token_budget is {asked}, and the runtime has {budget}"));
        let excess = beyond("allowed_tools", &context.tools)
            .or_else(|| beyond("scopes", &context.scopes))
            .or(over_budget);
        excess.map_or(Ok(()), |excess| Err((invariant::WITHIN_CONTEXT, excess)))
    }
}

fn distrust(seen: String) -> Result<(), BrokenInvariant> {
    Err((invariant::KEY_IS_TRUSTED, seen))
}

fn has_elapsed(end: Timestamp, now: Timestamp, tolerance: SignedDuration) -> bool {
    now.duration_since(end) >= tolerance + SECOND
}

/// What is wrong with a prompt's dates at every moment from `first` to `last`.
pub fn fault_in_dates(
    prompt: &Prompt,
    [first, last]: [Timestamp; 2],
    tolerance: SignedDuration,
) -> Option<String> {
    let date = |field| Instant::of(prompt.governance(field)).map(Instant::timestamp);
    let expired = date("expires_at").filter(|end| has_elapsed(*end, first, tolerance));
    let early = date("created_at").filter(|start| has_elapsed(last, *start, tolerance));
    expired
        .map(|end| format!("expires_at was {end}, and the time {first}"))
        .or(early.map(|start| format!("created_at was {start}, and the time {last}")))
}

/// Whether what a source gave has the shape that the protocol gives it.
pub fn is_usable(source: &str, json: &Value) -> bool {
    match source {
        endpoint::SIGNERS => Signers::deserialize(json).is_ok(),
        endpoint::ISSUERS => Issuers::deserialize(json).is_ok(),
        endpoint::ANCHORS => Anchors::deserialize(json).is_ok(),
        endpoint::CONTEXT => Context::deserialize(json).is_ok(),
        _ => true,
    }
}
