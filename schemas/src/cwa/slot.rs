//! The eleven slots.

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
pub enum Slot {
    #[strum(serialize = "governance.instructions")]
    Instructions,
    #[strum(serialize = "governance.capabilities")]
    Capabilities,
    #[strum(serialize = "governance.examples")]
    Examples,
    #[strum(serialize = "governance.output_contract")]
    OutputContract,
    #[strum(serialize = "state.user")]
    UserState,
    #[strum(serialize = "state.task")]
    TaskState,
    #[strum(serialize = "evidence.knowledge")]
    Knowledge,
    #[strum(serialize = "evidence.tool_results")]
    ToolResults,
    #[strum(serialize = "interaction.memory")]
    Memory,
    #[strum(serialize = "interaction.history")]
    History,
    #[strum(serialize = "interaction.query")]
    Query,
}

impl Slot {
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn from_name(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_governance(self) -> bool {
        self.name().starts_with("governance.")
    }

    pub fn is_state(self) -> bool {
        self.name().starts_with("state.")
    }

    pub fn is_evidence(self) -> bool {
        self.name().starts_with("evidence.")
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Slot {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::from_name(&name)
            .ok_or_else(|| serde::de::Error::custom(format!("no slot is named {name:?}")))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_slot_travels_as_its_name() {
        for slot in Slot::ALL {
            assert_eq!(Slot::deserialize(json!(slot)).unwrap(), slot);
        }
        assert_eq!(json!(Slot::TaskState), "state.task");
        assert!(Slot::deserialize(json!("state")).is_err());
    }
}
