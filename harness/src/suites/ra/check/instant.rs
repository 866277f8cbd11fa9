//! Times as artifacts write them.

use std::cmp::Ordering;
use std::fmt;

use jiff::SignedDuration;
use jiff::civil::datetime;
use jiff::fmt::temporal::Pieces;
use serde_json::Value;

/// Not a `Timestamp`, which ends before the popular "never" of 9999-12-31.
#[derive(Clone, Copy)]
pub struct Instant<'a> {
    since_epoch: SignedDuration,
    text: &'a str,
}

impl<'a> Instant<'a> {
    pub fn of(value: &'a Value) -> Option<Self> {
        let text = value.as_str()?;
        let pieces = Pieces::parse(text).ok()?;
        let local = pieces.date().to_datetime(pieces.time()?);
        let offset = SignedDuration::from_secs(pieces.to_numeric_offset()?.seconds().into());
        Some(Self {
            since_epoch: local.duration_since(datetime(1970, 1, 1, 0, 0, 0, 0)) - offset,
            text,
        })
    }

    /// Earlier even if this time was cut to whole seconds and the other was not.
    pub fn is_surely_before(self, other: Self) -> bool {
        self.since_epoch + SignedDuration::from_secs(1) <= other.since_epoch
    }
}

impl PartialEq for Instant<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.since_epoch == other.since_epoch
    }
}

impl Eq for Instant<'_> {}

impl PartialOrd for Instant<'_> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Instant<'_> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.since_epoch.cmp(&other.since_epoch)
    }
}

impl fmt::Display for Instant<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.text)
    }
}
