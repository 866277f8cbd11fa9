//! Turning a script into requests.

mod edit;
mod names;
mod player;
mod requests;

pub use player::play;
