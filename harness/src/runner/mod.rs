//! Running cases against a target, side by side. The runner knows nothing of any one spec.

mod breaker;
mod link;
mod reference;
mod replay;
mod run;
mod session;
mod trial;
mod visit;

pub use link::{DEFAULT_TIMEOUT, Link};
pub use reference::{against_the_reference, reference_runner};
pub use replay::replay;
pub use run::{Finished, Options, Played, Record, Retired, Runner};
pub use session::{Session, Stopped};
