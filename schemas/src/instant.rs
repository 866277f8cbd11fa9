//! Times as targets write them: RFC 3339, with any year and a fraction of any length.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use jiff::civil::datetime;
use jiff::fmt::temporal::Pieces;
use jiff::{SignedDuration, Timestamp};
use serde::de::Error;
use serde::{Deserialize, Deserializer};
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
        let cut = to_nanoseconds(text);
        let pieces = Pieces::parse(&*cut).ok()?;
        let local = pieces.date().to_datetime(pieces.time()?);
        let offset = SignedDuration::from_secs(pieces.to_numeric_offset()?.seconds().into());
        Some(Self {
            since_epoch: local.duration_since(datetime(1970, 1, 1, 0, 0, 0, 0)) - offset,
            text,
        })
    }

    /// The first and the last `Timestamp` stand for all that lie beyond them.
    pub fn timestamp(self) -> Timestamp {
        let beyond = if self.since_epoch.is_negative() { Timestamp::MIN } else { Timestamp::MAX };
        Timestamp::from_duration(self.since_epoch).unwrap_or(beyond)
    }

    /// Earlier even if this time was cut to whole seconds and the other was not.
    pub fn is_surely_before(self, other: Self) -> bool {
        self.since_epoch + SignedDuration::from_secs(1) <= other.since_epoch
    }
}

pub(crate) fn optional<'de, D: Deserializer<'de>>(text: D) -> Result<Option<Timestamp>, D::Error> {
    let read = |text: Value| {
        let unreadable = || Error::custom(format!("{text} is no RFC 3339 timestamp with a zone"));
        Instant::of(&text).map(Instant::timestamp).ok_or_else(unreadable)
    };
    Option::deserialize(text)?.map(read).transpose()
}

/// RFC 3339 allows a fraction of any length, and jiff nine digits.
fn to_nanoseconds(text: &str) -> Cow<'_, str> {
    let Some((seconds, rest)) = text.split_once('.') else { return text.into() };
    let (fraction, offset) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    format!("{seconds}.{fraction:.9}{offset}").into()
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
