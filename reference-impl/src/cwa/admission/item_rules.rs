//! The rules for a well-formed item. They see its fields after defaults are filled.

use std::collections::HashSet;

use ra_bench_schemas::cwa::Slot;

use crate::cwa::Rule;
use crate::cwa::item::{Authority, InjectionRisk, Item, Lineage, SlotDefaults, Tier, Trust};
use crate::cwa::snapshot::{Listing, ProducerKind, SlotRules, Snapshot};

/// What an item is judged against.
pub struct Context<'a> {
    pub snapshot: &'a Snapshot<'a>,
    /// The route's entry for the item's producer.
    pub listing: Option<&'a Listing>,
    pub slot_rules: &'a SlotRules<'a>,
    /// The ids that the snapshot uses more than once.
    pub repeated_ids: &'a HashSet<&'a str>,
}

/// True when the item must be excluded.
pub type ItemCheck = fn(&Item, &Context) -> bool;

pub const ITEM_RULES: &[Rule<ItemCheck>] = &[
    ("duplicate_item_id", |item, context| context.repeated_ids.contains(item.id)),
    ("producer_slot_not_allowed", producer_slot_not_allowed),
    ("authority_not_allowed", authority_not_allowed),
    ("capability_not_allowed", capability_not_allowed),
    ("untrusted_in_governance", untrusted_in_governance),
    ("untrusted_content_unmarked", untrusted_content_unmarked),
    ("protected_tier_changed", protected_tier_changed),
    ("tier_upgrade_not_allowed", tier_upgrade_not_allowed),
    ("duplicate_variant_id", duplicate_variant_id),
    ("revoked", |item, _| item.revoked_by.is_some()),
    ("expired", expired),
    ("future_freshness", future_freshness),
    ("stale_state", |item, context| item.slot.is_state() && too_old(item, context)),
    ("source_invalid", source_invalid),
    ("out_of_scope", out_of_scope),
    ("below_threshold", below_threshold),
    ("not_eligible", |item, context| !item.slot.is_state() && too_old(item, context)),
    ("slot_unplaced", slot_unplaced),
];

fn producer_slot_not_allowed(item: &Item, context: &Context) -> bool {
    let slot = item.slot;
    let suits_kind = match item.producer.kind {
        ProducerKind::State => true,
        ProducerKind::Memory => slot == Slot::Memory,
        ProducerKind::Retrieval => slot.is_evidence(),
        // A server's tools get as far as the capability rule, which has its own code for them.
        ProducerKind::Mcp => slot.is_evidence() || slot == Slot::Capabilities,
        ProducerKind::Policy | ProducerKind::CapabilityPolicy | ProducerKind::Interaction => {
            !slot.is_state()
        }
    };
    !suits_kind || context.listing.is_some_and(|listing| !listing.slots.contains(&slot))
}

fn authority_not_allowed(item: &Item, _: &Context) -> bool {
    let is_model_turn = item.slot == Slot::History && item.lineage == Lineage::Generated;
    match item.authority {
        Authority::Untrusted => {
            !matches!(item.slot, Slot::ToolResults | Slot::Memory | Slot::History)
        }
        authority => is_model_turn || authority != SlotDefaults::of(item.slot).authority,
    }
}

fn capability_not_allowed(item: &Item, context: &Context) -> bool {
    item.slot == Slot::Capabilities
        && !context.snapshot.grant.as_ref().is_some_and(|grant| {
            item.producer.kind == ProducerKind::CapabilityPolicy
                && item.producer.id == grant.policy_producer
                && grant.allowed_ids.contains(item.id)
        })
}

fn untrusted_in_governance(item: &Item, _: &Context) -> bool {
    item.slot.is_governance()
        && (item.trust != Trust::Verified || item.injection_risk != InjectionRisk::None)
}

/// Goes by the slot's published default, so a route's override cannot waive the marker.
fn untrusted_content_unmarked(item: &Item, context: &Context) -> bool {
    let from_verified_server =
        context.listing.is_some_and(|entry| entry.kind == ProducerKind::Mcp && entry.verified);
    SlotDefaults::of(item.slot).injection_risk == InjectionRisk::UntrustedContent
        && item.injection_risk == InjectionRisk::None
        && !from_verified_server
}

/// An item may still lower its tier in a slot that only the route protects.
fn protected_tier_changed(item: &Item, _: &Context) -> bool {
    SlotDefaults::of(item.slot).tier == Tier::Protected && !item.is_protected()
}

fn tier_upgrade_not_allowed(item: &Item, context: &Context) -> bool {
    item.tier > context.snapshot.route.tier(item.slot)
}

fn duplicate_variant_id(item: &Item, _: &Context) -> bool {
    let mut seen = HashSet::new();
    item.variants.iter().any(|variant| variant.id == item.id || !seen.insert(variant.id))
}

fn expired(item: &Item, context: &Context) -> bool {
    item.expires.as_ref().is_some_and(|expires| *expires <= context.snapshot.now)
}

fn future_freshness(item: &Item, Context { snapshot, .. }: &Context) -> bool {
    item.freshness.is_after_by_more_than(&snapshot.now, snapshot.route.clock_skew_seconds)
}

fn too_old(item: &Item, Context { snapshot, slot_rules, .. }: &Context) -> bool {
    let max_age = slot_rules.max_age_seconds;
    max_age.is_some_and(|max_age| snapshot.now.is_after_by_more_than(&item.freshness, max_age))
}

fn source_invalid(item: &Item, context: &Context) -> bool {
    !item.source.starts_with(context.slot_rules.source_prefix)
}

fn out_of_scope(item: &Item, Context { snapshot, slot_rules, .. }: &Context) -> bool {
    !item.scope.is_within(&snapshot.scope) || !item.scope.has_all(&slot_rules.required_scope)
}

fn below_threshold(item: &Item, context: &Context) -> bool {
    let threshold = context.slot_rules.min_relevance;
    threshold.is_some_and(|threshold| item.relevance.is_none_or(|score| score < threshold))
}

/// A protected item is let in, so that the assembly is refused and it is not lost in silence.
fn slot_unplaced(item: &Item, context: &Context) -> bool {
    !item.is_protected() && !context.snapshot.profile.places(item.slot)
}
