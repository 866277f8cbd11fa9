//! What an item gets from its slot when it does not say.

use ra_bench_schemas::cwa::Slot;

use super::{Authority, ConflictPolicy, InjectionRisk, Lineage, Tier, Variant};
use crate::cwa::snapshot::read::{Fields, Read, limit, list, nullable, text, word};

/// The published defaults. A route can override the policy fields and raise the tier.
pub struct SlotDefaults {
    pub authority: Authority,
    pub tier: Tier,
    pub conflict_policy: ConflictPolicy,
    pub lineage: Lineage,
    pub injection_risk: InjectionRisk,
    pub eligibility: &'static str,
}

impl SlotDefaults {
    pub fn of(slot: Slot) -> Self {
        use Authority::{Generated, Governing, Observation, ReferenceOnly, State, User};
        use ConflictPolicy::{Defers, Governs};
        use Lineage::{Extracted, Summarised, Verbatim};
        use Tier::{Compressible, Droppable, Protected};

        let (authority, tier, conflict_policy, lineage) = match slot {
            Slot::Instructions | Slot::Capabilities | Slot::OutputContract => {
                (Governing, Protected, Governs, Verbatim)
            }
            Slot::Examples => (Governing, Droppable, Defers, Verbatim),
            Slot::UserState => (State, Droppable, Governs, Extracted),
            Slot::TaskState => (State, Protected, Governs, Extracted),
            Slot::Knowledge => (ReferenceOnly, Compressible, Defers, Verbatim),
            Slot::ToolResults => (Observation, Compressible, Governs, Verbatim),
            Slot::Memory => (Generated, Compressible, Defers, Summarised),
            Slot::History => (User, Compressible, Defers, Verbatim),
            Slot::Query => (User, Protected, Defers, Verbatim),
        };
        let injection_risk = match authority {
            Governing | State => InjectionRisk::None,
            _ => InjectionRisk::UntrustedContent,
        };
        let eligibility = "route-policy";
        Self { authority, tier, conflict_policy, lineage, injection_risk, eligibility }
    }
}

/// The six fields that an item may leave out, as an item or a route's overrides give them.
#[derive(Clone, Default)]
pub struct PolicyFields<'a> {
    /// `Some(None)` is an explicit `null`, which lifts a cap that the route would have set.
    pub token_budget: Option<Option<u64>>,
    pub variants: Option<Vec<Variant<'a>>>,
    pub conflict_policy: Option<ConflictPolicy>,
    pub lineage: Option<Lineage>,
    pub eligibility: Option<&'a str>,
    pub injection_risk: Option<InjectionRisk>,
}

impl<'a> PolicyFields<'a> {
    pub(in crate::cwa) fn read(fields: &mut Fields<'a>) -> Read<Self> {
        Ok(Self {
            token_budget: fields.optional("token_budget", nullable(limit(0)))?,
            variants: fields.optional("variants", list(0, Variant::read))?,
            conflict_policy: fields.optional("conflict_policy", word)?,
            lineage: fields.optional("lineage", word)?,
            eligibility: fields.optional("eligibility", text)?,
            injection_risk: fields.optional("injection_risk", word)?,
        })
    }

    /// Each field's name and whether it was given, in the order that the trace lists them.
    pub fn presence(&self) -> [(&'static str, bool); 6] {
        [
            ("token_budget", self.token_budget.is_some()),
            ("variants", self.variants.is_some()),
            ("conflict_policy", self.conflict_policy.is_some()),
            ("lineage", self.lineage.is_some()),
            ("eligibility", self.eligibility.is_some()),
            ("injection_risk", self.injection_risk.is_some()),
        ]
    }

    pub(super) fn or(self, fallback: Option<&Self>) -> Self {
        let Some(fallback) = fallback else { return self };
        Self {
            token_budget: self.token_budget.or(fallback.token_budget),
            variants: self.variants.or_else(|| fallback.variants.clone()),
            conflict_policy: self.conflict_policy.or(fallback.conflict_policy),
            lineage: self.lineage.or(fallback.lineage),
            eligibility: self.eligibility.or(fallback.eligibility),
            injection_risk: self.injection_risk.or(fallback.injection_risk),
        }
    }
}
