//! The action request: its record, its digest and signature, and policy before effect.

mod engine;
pub mod fields;
pub mod record;
mod rule_set;
pub mod session;
pub mod stages;
pub mod verification;

pub use engine::Engine;
pub use rule_set::RuleSet;
