//! From steps to requests and instructions.

mod player;
mod prompts;
mod world;

pub use player::play;
pub use prompts::markers_in;
