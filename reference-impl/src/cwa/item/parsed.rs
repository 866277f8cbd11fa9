//! Reading a candidate as an item.

use ra_bench_schemas::cwa::{Instant, Slot};

use super::{
    Authority, ConflictPolicy, InjectionRisk, Lineage, PolicyFields, Scope, SlotDefaults, Tier,
    Trust, Variant,
};
use crate::cwa::snapshot::read::{Read, instant, number, object, text, word};
use crate::cwa::snapshot::{Candidate, Producer, Route};

pub struct Item<'a> {
    pub producer: Producer<'a>,
    pub id: &'a str,
    pub slot: Slot,
    pub source: &'a str,
    pub source_version: &'a str,
    pub authority: Authority,
    pub trust: Trust,
    pub freshness: Instant,
    pub expires: Option<Instant>,
    pub scope: Scope<'a>,
    pub body: &'a str,
    pub relevance: Option<f64>,
    pub revoked_by: Option<&'a str>,
    /// The item's own tier if it sets one, or else its slot's on this route.
    pub tier: Tier,

    pub token_budget: Option<u64>,
    pub variants: Vec<Variant<'a>>,
    pub conflict_policy: ConflictPolicy,
    pub lineage: Lineage,
    pub eligibility: &'a str,
    pub injection_risk: InjectionRisk,
    /// Which of the six fields above the producer gave.
    pub presence: [(&'static str, bool); 6],

    /// Whether a conflict group names the item. Set by conflict resolution.
    pub in_group: bool,
    /// The id of that group, if it was surfaced. Set by conflict resolution.
    pub surfaced_in: Option<&'a str>,
}

impl<'a> Item<'a> {
    /// Fills what the candidate leaves out: from the route's overrides, or else from its slot.
    pub fn read(candidate: Candidate<'a>, producer: Producer<'a>, route: &Route<'a>) -> Read<Self> {
        object(candidate.0, |fields| {
            let slot = fields.required("slot", word)?;
            let given = PolicyFields::read(fields)?;
            let presence = given.presence();
            let policy = given.or(route.default_overrides.get(&slot));
            let defaults = SlotDefaults::of(slot);
            Ok(Self {
                producer,
                id: fields.required("id", text)?,
                slot,
                source: fields.required("source", text)?,
                source_version: fields.required("source_version", text)?,
                authority: fields.required("authority", word)?,
                trust: fields.required("trust", word)?,
                freshness: fields.required("freshness", instant)?,
                expires: fields.optional("expires", instant)?,
                scope: fields.or_default("scope", Scope::read)?,
                body: fields.required("body", text)?,
                relevance: fields.optional("relevance", number)?,
                revoked_by: fields.optional("revoked_by", text)?,
                tier: fields.optional("tier", word)?.unwrap_or_else(|| route.tier(slot)),
                token_budget: policy.token_budget.flatten(),
                variants: policy.variants.unwrap_or_default(),
                conflict_policy: policy.conflict_policy.unwrap_or(defaults.conflict_policy),
                lineage: policy.lineage.unwrap_or(defaults.lineage),
                eligibility: policy.eligibility.unwrap_or(defaults.eligibility),
                injection_risk: policy.injection_risk.unwrap_or(defaults.injection_risk),
                presence,
                in_group: false,
                surfaced_in: None,
            })
        })
    }

    pub fn is_protected(&self) -> bool {
        self.tier == Tier::Protected
    }

    /// Whether supersession, deduplication and the source cap must leave the item alone.
    pub fn is_exempt(&self) -> bool {
        self.is_protected() || self.in_group
    }

    /// Where the item came from. `source` alone would let one producer displace another's items.
    pub fn origin(&self) -> (&'a str, &'a str) {
        (self.producer.id, self.source)
    }
}
