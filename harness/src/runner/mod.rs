//! Running cases against a target, side by side. The runner knows nothing of any one spec.

mod backoff;
mod breaker;
mod greeting;
mod link;
mod played;
mod reference;
mod replay;
mod run;
mod session;
mod setup;
mod trial;
mod visit;

pub use link::{DEFAULT_TIMEOUT, Link, SentAt};
pub use played::{Played, Retired};
pub use reference::{against_the_reference, reference_runner};
pub use replay::replay;
pub use run::{Finished, Record};
pub use session::{Session, Stopped, read_reply};
pub use setup::{Options, Runner};
