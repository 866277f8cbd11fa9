//! Turning a script into requests and instructions.

mod player;
mod signing;

pub use player::play;
