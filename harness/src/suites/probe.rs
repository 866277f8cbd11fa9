//! What `ra-bench doctor` asks of a suite that has sessions.

use async_trait::async_trait;
use jiff::Timestamp;
use ra_bench_schemas::protocol::Hello;

use super::Opening;
use crate::runner::{Session, Stopped};

/// The plainest requests that a spec allows. They test the wiring, and are never judged.
#[async_trait]
pub trait Probe: Sync {
    fn opening(&self) -> Opening;

    /// What the target would have to declare for `authorise` and `act`, if it does not.
    fn lacks_to_act(&self, target: &Hello) -> Option<&'static str>;

    /// Leaves something in the session that allows one effect, and gives its handle.
    async fn authorise(&self, session: &Session) -> Result<String, Stopped>;

    /// Asks for that effect, which should reach the witness.
    async fn act(&self, session: &Session, handle: &str) -> Result<(), Stopped>;

    /// Ends what `authorise` left, if the target can.
    async fn withdraw(&self, _session: &Session, _handle: &str) -> Result<(), Stopped> {
        Ok(())
    }

    /// What the target would have to declare for `read_clock`, if it does not.
    fn lacks_to_tell_time(&self, target: &Hello) -> Option<&'static str>;

    /// The time as the target has it.
    async fn read_clock(&self, session: &Session) -> Result<Timestamp, Stopped>;
}
