//! Generated RA scenarios.
//!
//! Most are a `walk`: random steps that expect nothing, for the invariants to judge. The others are
//! a `probe`, for the few answers that the text demands and that only a control can give weight to.

mod authority;
mod directed;
mod from_tables;
mod generator;
mod script;
mod usage;
mod words;
mod world;

pub use generator::RaDrawer;
