//! What a case is judged on, and how it is kept.

mod events;
mod recording;
mod spool;

pub use events::{Attempt, Event, Happening, Run, Transcript, Transcripts};
pub use recording::Recording;
pub use spool::{Line, Spool, Text};
