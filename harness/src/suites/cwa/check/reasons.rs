//! The reason codes, each with the stage that gives it and the requirement behind it.

use ra_bench_schemas::cwa::is_blank;
use serde_json::Value;

/// A stage of CWA's pipeline, in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Producer,
    Admission,
    Conflicts,
    Supersession,
    Deduplication,
    Diversity,
    Fitting,
}

impl Stage {
    pub fn name(self) -> &'static str {
        match self {
            Self::Producer => "producer exclusions",
            Self::Admission => "admission",
            Self::Conflicts => "conflict resolution",
            Self::Supersession => "supersession",
            Self::Deduplication => "deduplication",
            Self::Diversity => "source diversity",
            Self::Fitting => "fitting",
        }
    }
}

pub fn exclusion(code: &Value) -> Option<(Stage, &'static str)> {
    let code = code.as_str()?;
    let at_admission = match code {
        "conflict_deferred" | "conflict_lost" => return Some((Stage::Conflicts, "R-11")),
        "superseded" => return Some((Stage::Supersession, "R-25")),
        "duplicate_content" => return Some((Stage::Deduplication, "R-24")),
        "source_diversity_cap" => return Some((Stage::Diversity, "R-26")),
        "over_budget" => return Some((Stage::Fitting, "R-16")),
        "unknown_slot" | "unknown_authority" | "authority_not_allowed" => "R-1",
        "invalid_structure" | "duplicate_item_id" | "future_freshness" | "out_of_scope" => "R-2",
        "source_invalid" | "not_eligible" => "R-3",
        "stale_state" => "R-8",
        "revoked" | "expired" => "R-9",
        "untrusted_in_governance" | "untrusted_content_unmarked" => "R-10",
        "below_threshold" => "R-13",
        "producer_not_authenticated" | "producer_slot_not_allowed" | "capability_not_allowed" => {
            "R-15"
        }
        "protected_tier_changed" | "tier_upgrade_not_allowed" => "R-16",
        "duplicate_variant_id" => "R-18",
        "slot_unplaced" => "R-20",
        _ => code.strip_prefix("missing_field:").filter(|name| !is_blank(name)).map(|_| "R-2")?,
    };
    Some((Stage::Admission, at_admission))
}

/// In the order in which an assembler checks them.
pub const REFUSALS: [(&str, &str); 6] = [
    ("required_slot_missing", "R-4"),
    ("protected_slot_unplaced", "R-20"),
    ("conflict_unresolved", "R-11"),
    ("protected_content_over_budget", "R-17"),
    ("slot_floor_over_budget", "R-17"),
    ("evidence_required", "R-12"),
];
pub const REFUSALS_WITHOUT_COUNTING: usize = 3;
pub const REFUSALS_BEFORE_FITTING: usize = 4;
