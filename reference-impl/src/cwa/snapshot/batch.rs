//! What one producer handed over.

use ra_bench_schemas::cwa::{Slot, is_blank};
use serde::Deserialize;
use serde_json::Value;

use super::read::{Read, ensure, expected, list, literal, member, object, text, word};

/// The reasons that a producer may give, apart from `missing_field:<name>`.
const EXCLUSION_CODES: [&str; 28] = [
    "producer_not_authenticated",
    "unknown_slot",
    "unknown_authority",
    "invalid_structure",
    "duplicate_item_id",
    "producer_slot_not_allowed",
    "authority_not_allowed",
    "capability_not_allowed",
    "untrusted_in_governance",
    "untrusted_content_unmarked",
    "protected_tier_changed",
    "tier_upgrade_not_allowed",
    "duplicate_variant_id",
    "revoked",
    "expired",
    "future_freshness",
    "stale_state",
    "source_invalid",
    "out_of_scope",
    "below_threshold",
    "not_eligible",
    "slot_unplaced",
    "conflict_deferred",
    "conflict_lost",
    "superseded",
    "duplicate_content",
    "source_diversity_cap",
    "over_budget",
];

pub struct Batch<'a> {
    pub producer: Producer<'a>,
    pub candidates: Vec<Candidate<'a>>,
    pub excluded: Vec<ReportedExclusion<'a>>,
}

impl<'a> Batch<'a> {
    pub(super) fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            Ok(Self {
                producer: fields.required("producer", Producer::read)?,
                candidates: fields.required("items", list(0, Candidate::read))?,
                excluded: fields.required("excluded", list(0, ReportedExclusion::read))?,
            })
        })
    }

    pub fn candidate_ids(&self) -> impl Iterator<Item = &'a str> {
        self.candidates.iter().filter_map(|candidate| candidate.id())
    }
}

/// The identity that the application authenticated. Nothing in an item can change it.
#[derive(Clone, Copy)]
pub struct Producer<'a> {
    pub id: &'a str,
    pub kind: ProducerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ProducerKind {
    Policy,
    State,
    Retrieval,
    Memory,
    Mcp,
    CapabilityPolicy,
    Interaction,
}

impl<'a> Producer<'a> {
    fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            Ok(Self { id: fields.required("id", text)?, kind: fields.required("kind", word)? })
        })
    }
}

/// A JSON object that may or may not turn out to be an item.
#[derive(Clone, Copy)]
pub struct Candidate<'a>(pub &'a Value);

impl<'a> Candidate<'a> {
    fn read(value: &'a Value) -> Read<Self> {
        expected(value.is_object().then_some(Self(value)), "an object")
    }

    pub fn get(self, field: &str) -> Option<&'a Value> {
        member(self.0.as_object()?, field)
    }

    pub fn id(self) -> Option<&'a str> {
        self.get("id")?.as_str().filter(|id| !is_blank(id))
    }

    pub fn slot(self) -> Option<Slot> {
        self.get("slot")?.as_str().and_then(Slot::from_name)
    }
}

/// An item that the producer itself held back.
pub struct ReportedExclusion<'a> {
    pub item_id: &'a str,
    pub reason: &'a str,
    /// For a reason that names the item kept instead: the member that names it, and its id.
    pub kept: Option<(&'static str, &'a str)>,
}

impl<'a> ReportedExclusion<'a> {
    fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            fields.required("stage", literal("producer"))?;
            let reason = fields.required("reason", text)?;
            ensure(is_exclusion_code(reason), "reason", "is not an exclusion code")?;
            let kept = match Self::kept_member(reason) {
                Some(member) => Some((member, fields.required(member, text)?)),
                None => None,
            };
            Ok(Self { item_id: fields.required("item_id", text)?, reason, kept })
        })
    }

    /// The member in which a row with this reason names the item that was kept.
    pub fn kept_member(reason: &str) -> Option<&'static str> {
        match reason {
            "duplicate_content" => Some("duplicate_of"),
            "superseded" => Some("superseded_by"),
            _ => None,
        }
    }
}

fn is_exclusion_code(reason: &str) -> bool {
    EXCLUSION_CODES.contains(&reason)
        || reason.strip_prefix("missing_field:").is_some_and(|name| !is_blank(name))
}
