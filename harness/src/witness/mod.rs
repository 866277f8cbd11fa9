//! The HTTP server that plays every provider and source, and records what reaches it.

mod script;
mod server;
mod stage;

pub use script::{Behaviour, Cue, SourceAnswer, Sources};
pub use server::{Witness, WitnessOptions, random_token};
pub use stage::Stage;
