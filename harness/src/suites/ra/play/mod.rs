//! Turning a script into requests.

mod names;
mod player;
mod requests;

pub use player::play;
