//! What a case says that an assembler has to decide.

use std::borrow::Cow;
use std::collections::BTreeMap;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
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

const CONFLICTS: [&str; 2] = ["conflict_deferred", "conflict_lost"];
const DIVERSITY: &str = "source_diversity_cap";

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

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Naming {
    /// It is included as the variant with this id.
    Variant(String),
    /// It gives way to the later item with this id.
    SupersededBy(String),
    /// It repeats the item with this id.
    DuplicateOf(String),
}

impl JsonSchema for Fate {
    fn schema_name() -> Cow<'static, str> {
        "Fate".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let words = [&["included", DIVERSITY][..], &UNREADABLE, &ADMISSION, &CONFLICTS].concat();
        let missing = json_schema!({"type": "string", "pattern": "^missing_field:"});
        json_schema!({"anyOf": [{"enum": words}, missing, generator.subschema_for::<Naming>()]})
    }
}

impl TryFrom<Value> for Fate {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        let excluded =
            |stage, reason: &str, other| Ok(Self::Excluded { stage, reason: reason.into(), other });
        match (value.as_str(), Naming::deserialize(&value)) {
            (Some("included"), _) => Ok(Self::Included),
            (Some(code), _) if is_unreadable(code) || ADMISSION.contains(&code) => {
                excluded(Stage::Admission, code, None)
            }
            (Some(code), _) if CONFLICTS.contains(&code) => excluded(Stage::Conflicts, code, None),
            (Some(code @ DIVERSITY), _) => excluded(Stage::Diversity, code, None),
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

/// What the assembler has to decide about the snapshot as a whole.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Expect {
    /// The snapshot is invalid. It should break exactly one check.
    pub rejected: bool,
    /// The ids that are shed for budget, in order.
    pub omitted: Vec<String>,
    /// How each conflict ends, by its group's id.
    pub conflicts: BTreeMap<String, Resolved>,
    /// The refusal's code.
    pub refused: Option<Refusal>,
    /// The refusal's recovery action.
    pub recovery: Option<Recovery>,
}

/// How one conflict group has to end.
#[skip_serializing_none]
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Resolved {
    /// What settles it.
    pub decided_by: DecidedBy,
    /// Needed only for an escalation.
    pub resolution: Option<Resolution>,
    /// The id of the item that wins.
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

/// The rule that settles a conflict.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DecidedBy {
    Authority,
    Policy,
    Freshness,
    Escalated,
    Moot,
}

/// What becomes of a conflict group.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Resolution {
    Resolved,
    Surfaced,
    ContextRequested,
    Refused,
    Moot,
}

/// Why an assembly is refused.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    RequiredSlotMissing,
    ProtectedSlotUnplaced,
    ConflictUnresolved,
    ProtectedContentOverBudget,
    SlotFloorOverBudget,
    EvidenceRequired,
}

/// What a refusal advises.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Recovery {
    RequestContext,
    PrecomputeSummary,
    RetrieveNarrower,
}
