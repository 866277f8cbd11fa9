//! The HTTP server that plays every provider and source, and records what reaches it.

mod calls;
mod connections;
mod directory;
mod script;
mod server;
mod stage;

pub use directory::random_token;
pub use script::{Behaviour, Cue, SourceAnswer, Sources};
pub use server::{Witness, WitnessOptions};
pub use stage::Stage;
