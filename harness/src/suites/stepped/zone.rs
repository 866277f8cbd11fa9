//! The offset from UTC in which a time is written.

use jiff::Timestamp;
use jiff::tz::Offset;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::model::Session;

const FARTHEST_HOURS: f64 = 14.0;

/// Hours from UTC, such as -8 or 5.75.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
pub struct Zone(#[schemars(range(min = -14, max = 14))] f64);

impl TryFrom<f64> for Zone {
    type Error = String;

    fn try_from(hours: f64) -> Result<Self, String> {
        match hours.abs() <= FARTHEST_HOURS {
            true => Ok(Self(hours)),
            false => Err(format!("a zone is at most {FARTHEST_HOURS} hours from UTC")),
        }
    }
}

impl Zone {
    /// Some quarter of an hour from -12:00 to +14:00, for a step that does not care which.
    pub fn any(session: &dyn Session, step: usize) -> Self {
        let drawn = u64::from_str_radix(&session.derive(&format!("zone {step}")), 16);
        Self((drawn.unwrap_or_default() % 105) as f64 / 4.0 - 12.0)
    }

    /// In RFC 3339, whose offsets are whole minutes.
    pub fn write(self, instant: Timestamp) -> String {
        match Offset::from_seconds((self.0 * 60.0).round() as i32 * 60) {
            Ok(offset) if !offset.is_zero() => instant.display_with_offset(offset).to_string(),
            _ => instant.to_string(),
        }
    }
}
