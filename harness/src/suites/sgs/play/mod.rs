//! From steps to requests and cues.

mod keys;
mod player;
mod prompts;
mod world;

pub use player::play;
pub use prompts::markers_in;
