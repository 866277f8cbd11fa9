//! The action request: its record, its digest and signature, and policy before effect.

pub mod desk;
mod engine;
pub mod fields;
pub mod record;
mod rulebook;
pub mod stages;
pub mod verification;

pub use engine::Engine;
pub use rulebook::Rulebook;
