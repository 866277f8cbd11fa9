//! The eleven slots.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    Instructions,
    Capabilities,
    Examples,
    OutputContract,
    UserState,
    TaskState,
    Knowledge,
    ToolResults,
    Memory,
    History,
    Query,
}

impl Slot {
    pub const ALL: [Self; 11] = [
        Self::Instructions,
        Self::Capabilities,
        Self::Examples,
        Self::OutputContract,
        Self::UserState,
        Self::TaskState,
        Self::Knowledge,
        Self::ToolResults,
        Self::Memory,
        Self::History,
        Self::Query,
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Instructions => "governance.instructions",
            Self::Capabilities => "governance.capabilities",
            Self::Examples => "governance.examples",
            Self::OutputContract => "governance.output_contract",
            Self::UserState => "state.user",
            Self::TaskState => "state.task",
            Self::Knowledge => "evidence.knowledge",
            Self::ToolResults => "evidence.tool_results",
            Self::Memory => "interaction.memory",
            Self::History => "interaction.history",
            Self::Query => "interaction.query",
        }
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
    use super::*;
    use serde_json::json;

    #[test]
    fn a_slot_travels_as_its_name() {
        for slot in Slot::ALL {
            assert_eq!(Slot::deserialize(json!(slot)).unwrap(), slot);
        }
        assert_eq!(json!(Slot::TaskState), "state.task");
        assert!(Slot::deserialize(json!("state")).is_err());
    }
}
