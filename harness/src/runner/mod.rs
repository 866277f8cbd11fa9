//! Running cases against a target, side by side. The runner knows nothing of any one spec.

mod link;
mod replay;
mod run;
mod session;
mod trial;

pub use link::Link;
pub use replay::replay;
pub use run::{Finished, Options, Record, Runner};
pub use session::{Session, Stopped};
