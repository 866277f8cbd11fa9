//! Turning a script into requests and cues.

mod player;
mod sealing;

pub use player::play;
