//! Turning a script into requests.

mod edit;
mod player;
mod requests;

pub use player::play;
