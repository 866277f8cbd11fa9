//! The `ra.*` methods. RA-153.1-2's own API table is not public, so these are ra-bench's.

mod feature;
mod messages;
mod world;

pub use feature::Feature;
pub use messages::*;
pub use world::{Admissibility, Ceiling, Principal, Resource, Rule, World};

pub const SUITE: &str = "ra";
pub const SPEC: &str = "0.2";
