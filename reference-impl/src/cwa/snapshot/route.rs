//! The route policy.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use ra_bench_schemas::cwa::{Slot, is_blank, utf16_cmp};
use serde::Deserialize;
use serde_json::Value;

use super::read::{
    Problem, Read, boolean, by_slot, distinct_list, expected, integer, limit, literal, map, number,
    object, text, word,
};
use super::{Producer, ProducerKind};
use crate::cwa::item::{Item, PolicyFields, ScopeKey, SlotDefaults, Tier};

pub struct Route<'a> {
    pub name: &'a str,
    pub version: &'a str,
    pub clock_skew_seconds: u64,
    pub parser: bool,
    pub requires_evidence: bool,
    pub on_unresolved_instruction: OnUnresolved,
    pub producers: BTreeMap<&'a str, Listing>,
    pub default_overrides: BTreeMap<Slot, PolicyFields<'a>>,
    pub tier_upgrades: BTreeMap<Slot, Tier>,
    pub fitting_order: Vec<Step>,
    pub facts: BTreeMap<&'a str, FactPolicy<'a>>,
    /// Has an entry for every slot.
    slots: BTreeMap<Slot, SlotRules<'a>>,
}

impl<'a> Route<'a> {
    pub(super) fn read(value: &'a Value) -> Read<Self> {
        let fact_key = |key: &'a str| expected((!is_blank(key)).then_some(key), "a non-blank key");
        let mut route = object(value, |fields| {
            Ok(Self {
                name: fields.required("route", text)?,
                version: fields.required("version", text)?,
                clock_skew_seconds: fields.or_default("clock_skew_seconds", limit(0))?,
                parser: fields.or_default("parser", boolean)?,
                requires_evidence: fields.or_default("requires_evidence", boolean)?,
                on_unresolved_instruction: fields.or_default("on_unresolved_instruction", word)?,
                producers: fields.required("producers", map(Ok, Listing::read))?,
                default_overrides: fields.or_default("default_overrides", by_slot(overrides))?,
                tier_upgrades: fields.or_default("tier_upgrades", by_slot(upgrade))?,
                fitting_order: fields.or_default("fitting_order", distinct_list(0, Step::read))?,
                facts: fields.or_default("facts", map(fact_key, FactPolicy::read))?,
                slots: fields.or_default("slots", by_slot(SlotRules::read))?,
            })
        })?;
        for slot in Slot::ALL {
            let has_minimum = route.slots.entry(slot).or_default().min_included.is_some();
            if has_minimum && !(slot.is_evidence() && route.requires_evidence) {
                return Err(Problem::new("needs an evidence slot and requires_evidence: true")
                    .under(&["slots", slot.name(), "min_included"]));
            }
        }
        Ok(route)
    }

    pub fn rules(&self, slot: Slot) -> &SlotRules<'a> {
        &self.slots[&slot]
    }

    /// The route's entry for `producer`, if both its id and its kind match.
    pub fn listing(&self, producer: Producer) -> Option<&Listing> {
        self.producers.get(producer.id).filter(|listing| listing.kind == producer.kind)
    }

    /// The slot's default tier, or the route's where that is higher.
    pub fn tier(&self, slot: Slot) -> Tier {
        let default = SlotDefaults::of(slot).tier;
        self.tier_upgrades.get(&slot).map_or(default, |&upgrade| upgrade.max(default))
    }

    /// The slots that every assembly on this route must fill.
    pub fn required_slots(&self) -> impl Iterator<Item = Slot> {
        let contract = self.parser.then_some(Slot::OutputContract);
        [Slot::Instructions, Slot::Query].into_iter().chain(contract)
    }
}

fn overrides(value: &Value) -> Read<PolicyFields<'_>> {
    let overrides = object(value, PolicyFields::read)?;
    let sets_something = overrides.presence().iter().any(|&(_, present)| present);
    expected(sets_something.then_some(overrides), "at least one member")
}

fn upgrade(value: &Value) -> Read<Tier> {
    expected(word(value).ok().filter(|&tier| tier > Tier::Droppable), "compressible or protected")
}

/// What the route lets one producer do.
pub struct Listing {
    pub kind: ProducerKind,
    pub slots: Vec<Slot>,
    pub verified: bool,
}

impl Listing {
    fn read(value: &Value) -> Read<Self> {
        object(value, |fields| {
            Ok(Self {
                kind: fields.required("kind", word)?,
                slots: fields.required("slots", distinct_list(1, word))?,
                verified: fields.or_default("verified", boolean)?,
            })
        })
    }
}

#[derive(Default)]
pub struct SlotRules<'a> {
    pub min_relevance: Option<f64>,
    pub max_age_seconds: Option<u64>,
    pub required_scope: Vec<ScopeKey>,
    pub source_prefix: &'a str,
    pub priority: f64,
    pub order_by: Option<Vec<RankKey>>,
    pub min_included: Option<u64>,
    pub max_tokens: Option<u64>,
    pub min_tokens: u64,
    pub supersede: bool,
    pub dedupe: bool,
    pub max_per_source: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum RankKey {
    #[serde(rename = "-relevance")]
    MostRelevant,
    #[serde(rename = "-freshness")]
    Newest,
    #[serde(rename = "freshness")]
    Oldest,
}

impl<'a> SlotRules<'a> {
    fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            Ok(Self {
                min_relevance: fields.optional("min_relevance", number)?,
                max_age_seconds: fields.optional("max_age_seconds", limit(0))?,
                required_scope: fields.or_default("required_scope", distinct_list(0, word))?,
                source_prefix: fields.or_default("source_prefix", text)?,
                priority: fields.or_default("priority", integer)?,
                order_by: fields.optional("order_by", distinct_list(1, word))?,
                min_included: fields.optional("min_included", limit(1))?,
                max_tokens: fields.optional("max_tokens", limit(0))?,
                min_tokens: fields.or_default("min_tokens", limit(1))?,
                supersede: fields.optional("supersede", literal("source"))?.is_some(),
                dedupe: fields.optional("dedupe", literal("exact"))?.is_some(),
                max_per_source: fields.optional("max_per_source", limit(1))?,
            })
        })
    }

    /// Orders the slot's items from the highest rank down.
    pub fn rank(&self, left: &Item, right: &Item) -> Ordering {
        let score = |item: &Item| item.relevance.unwrap_or(f64::NEG_INFINITY);
        let keys = self.order_by.as_deref().unwrap_or(&[RankKey::MostRelevant, RankKey::Newest]);
        keys.iter()
            .map(|key| match key {
                RankKey::MostRelevant => score(right).total_cmp(&score(left)),
                RankKey::Newest => right.freshness.cmp(&left.freshness),
                RankKey::Oldest => left.freshness.cmp(&right.freshness),
            })
            .find(|ordering| ordering.is_ne())
            .unwrap_or_else(|| utf16_cmp(left.id, right.id))
    }
}

/// One step in reducing compressible items.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub slot: Slot,
    pub action: Action,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Compress,
    Omit,
}

impl Step {
    fn read(value: &Value) -> Read<Self> {
        object(value, |fields| {
            let slot = fields.required("slot", word)?;
            Ok(Self { slot, action: fields.required("action", word)? })
        })
    }
}

/// Whose word counts on one fact.
pub struct FactPolicy<'a> {
    /// Each producer's rank, by its id. The most authoritative has 0.
    pub precedence: BTreeMap<&'a str, usize>,
    pub scope: Vec<ScopeKey>,
    pub freshness_tiebreak: bool,
    pub on_unresolved: OnUnresolved,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnUnresolved {
    Surface,
    RequestContext,
    #[default]
    Refuse,
}

impl<'a> FactPolicy<'a> {
    fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            let producers = fields.required("precedence", distinct_list(1, text))?;
            Ok(Self {
                precedence: producers.into_iter().zip(0..).collect(),
                scope: fields.or_default("scope", distinct_list(0, word))?,
                freshness_tiebreak: fields.or_default("freshness_tiebreak", boolean)?,
                on_unresolved: fields.required("on_unresolved", word)?,
            })
        })
    }
}
