//! What `ra-bench doctor` asks of a suite.

use async_trait::async_trait;
use jiff::Timestamp;
use ra_bench_schemas::protocol::Hello;

use super::case::{Extent, Opening};
use super::session::{Session, Stopped};

/// The plainest requests that a spec allows. They test the wiring, and are never judged.
#[async_trait]
pub trait Probe: Sync {
    /// `lifetime` is that of what the session will ask for.
    fn opening(&self, target: &Hello, extent: Extent, lifetime: Lifetime) -> Opening;

    /// What the target would have to declare for `authorise` and `act`, if it does not.
    fn lacks_to_act(&self, target: &Hello) -> Option<&'static str>;

    /// Leaves something in the session that allows one effect, and gives its handle.
    async fn authorise(&self, _session: &dyn Session) -> Result<String, Stopped> {
        Ok(String::new())
    }

    /// Asks for that effect, which should reach the witness.
    async fn act(&self, session: &dyn Session, handle: &str) -> Result<(), Stopped>;

    /// Whether a call to this provider is that effect, and not a record of it.
    fn is_the_effect(&self, _provider: &str) -> bool {
        true
    }

    /// Ends what `authorise` left, if the target can.
    async fn withdraw(&self, _session: &dyn Session, _handle: &str) -> Result<(), Stopped> {
        Ok(())
    }

    /// None if nothing in the spec depends on the time.
    fn clock(&self) -> Option<&dyn ClockProbe> {
        None
    }
}

/// Finds out what time a target has.
#[async_trait]
pub trait ClockProbe: Sync {
    /// What the target would have to declare for `read`, if it does not.
    fn lacks(&self, target: &Hello) -> Option<&'static str>;

    async fn read(
        &self,
        session: &dyn Session,
        lifetime: Lifetime,
    ) -> Result<ClockReading, Stopped>;
}

/// How long what a probe asks for is to last.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lifetime {
    Short,
    Usual,
}

/// What a target lets on about its time.
pub enum ClockReading {
    /// It was asked for something that lasts this many seconds, and gave it this end.
    Expiry { lifetime: u32, at: Timestamp },
    /// Whether it took something that is valid only for a few seconds around now.
    Accepted(bool),
    /// It answered `unsupported`, perhaps with a reason.
    Declined(Option<String>),
}
