//! Turning a script into requests.

mod edit;
mod names;
mod player;
mod probe;

mod requests;

pub use edit::Edits;
pub use player::play;
pub use probe::RaProbe;
pub use requests::{ACTION, ACTOR, LIFETIME, MAX_COST, MAX_SIDE_EFFECTS, OBJECT};
