//! What a case says that an assembler has to decide.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use serde_with::skip_serializing_none;

/// Those that end admission before defaults are filled, as any `missing_field:NAME` does too.
const UNREADABLE: [&str; 4] =
    ["producer_not_authenticated", "unknown_slot", "unknown_authority", "invalid_structure"];

const ADMISSION: [&str; 18] = [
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
];

/// The stages that exclude items, in the order of their rows in a trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Admission,
    Conflicts,
    Supersession,
    Deduplication,
    Diversity,
}

/// An item's `then`.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(try_from = "Value")]
pub enum Fate {
    /// Unless `expect.omitted` lists it.
    #[default]
    Included,
    Variant(String),
    Excluded {
        stage: Stage,
        reason: String,
        other: Option<(&'static str, String)>,
    },
}

impl Fate {
    pub fn gets_defaults(&self) -> bool {
        !matches!(self, Self::Excluded { reason, .. } if is_unreadable(reason))
    }
}

fn is_unreadable(reason: &str) -> bool {
    UNREADABLE.contains(&reason) || reason.starts_with("missing_field:")
}

impl TryFrom<Value> for Fate {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        #[derive(Deserialize)]
        #[serde(rename_all = "snake_case")]
        enum Naming {
            Variant(String),
            SupersededBy(String),
            DuplicateOf(String),
        }
        let excluded =
            |stage, reason: &str, other| Ok(Self::Excluded { stage, reason: reason.into(), other });
        match (value.as_str(), Naming::deserialize(&value)) {
            (Some("included"), _) => Ok(Self::Included),
            (Some(code), _) if is_unreadable(code) || ADMISSION.contains(&code) => {
                excluded(Stage::Admission, code, None)
            }
            (Some(code @ ("conflict_deferred" | "conflict_lost")), _) => {
                excluded(Stage::Conflicts, code, None)
            }
            (Some(code @ "source_diversity_cap"), _) => excluded(Stage::Diversity, code, None),
            (Some("over_budget"), _) => {
                Err("list it under `expect.omitted`, where the order counts".into())
            }
            (_, Ok(Naming::Variant(id))) => Ok(Self::Variant(id)),
            (_, Ok(Naming::SupersededBy(id))) => {
                excluded(Stage::Supersession, "superseded", Some(("superseded_by", id)))
            }
            (_, Ok(Naming::DuplicateOf(id))) => {
                excluded(Stage::Deduplication, "duplicate_content", Some(("duplicate_of", id)))
            }
            _ => Err(format!(
                "{value} is not `included`, an exclusion code, `{{variant: ID}}`, `{{superseded_by: ID}}` or `{{duplicate_of: ID}}`"
            )),
        }
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    pub rejected: bool,
    /// Ids, in the order in which they are shed.
    pub omitted: Vec<String>,
    /// By group id.
    pub conflicts: BTreeMap<String, Resolved>,
    pub refused: Option<Refusal>,
    pub recovery: Option<Recovery>,
}

#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Resolved {
    pub decided_by: DecidedBy,
    /// Needed only for an escalation.
    pub resolution: Option<Resolution>,
    pub winner: Option<String>,
}

impl Resolved {
    pub fn resolution(&self) -> Option<Resolution> {
        self.resolution.or(match self.decided_by {
            DecidedBy::Escalated => None,
            DecidedBy::Moot => Some(Resolution::Moot),
            _ => Some(Resolution::Resolved),
        })
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DecidedBy {
    Authority,
    Policy,
    Freshness,
    Escalated,
    Moot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Resolution {
    Resolved,
    Surfaced,
    ContextRequested,
    Refused,
    Moot,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    RequiredSlotMissing,
    ProtectedSlotUnplaced,
    ConflictUnresolved,
    ProtectedContentOverBudget,
    SlotFloorOverBudget,
    EvidenceRequired,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Recovery {
    RequestContext,
    PrecomputeSummary,
    RetrieveNarrower,
}
