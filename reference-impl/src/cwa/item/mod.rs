//! A well-formed context item, with its defaults filled.

mod defaults;
mod fields;
mod parsed;

pub use defaults::{PolicyFields, SlotDefaults};
pub use fields::{
    Authority, ConflictPolicy, InjectionRisk, Lineage, Scope, ScopeKey, Tier, Trust, Variant,
};
pub use parsed::Item;
