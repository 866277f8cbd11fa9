//! From steps to requests and instructions.

mod player;
mod probe;
mod prompts;
mod world;

pub use player::{TELLS_THE_TIME, play};
pub use probe::SgsProbe;
pub use prompts::markers_in;
