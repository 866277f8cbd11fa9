//! Turning a script into requests and instructions.

mod player;
mod probe;
mod signing;

pub use player::play;
pub use probe::ActionProbe;
