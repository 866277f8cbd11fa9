//! `hello`: who the target is and what it can do.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The version of the adapter protocol.
pub const VERSION: u32 = 1;

/// Starts the name of a feature that a target has unless it declares it `absent`.
pub const INPUT_PREFIX: &str = "input.";

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct HelloParams {
    /// The protocol version that the harness speaks.
    pub protocol: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Hello {
    /// The system under test, not the adapter.
    pub name: String,
    pub version: String,
    /// The protocol version that the adapter speaks.
    pub protocol: u32,
    /// The suites that the target takes, by name.
    pub suites: BTreeMap<String, SuiteSupport>,
    #[serde(default)]
    pub limits: Limits,
}

impl Hello {
    /// Who provides `feature` of `suite`, if anyone.
    pub fn support(&self, suite: &str, feature: &str) -> Option<Support> {
        match self.suites.get(suite)?.features.get(feature) {
            Some(Support::Absent) => None,
            None => feature.starts_with(INPUT_PREFIX).then_some(Support::Native),
            declared => declared.copied(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct SuiteSupport {
    /// The version of the spec that the target implements.
    pub spec: String,
    /// Cases that need a feature which is not listed are skipped. An `input.*` need not be listed.
    pub features: BTreeMap<String, Support>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Support {
    /// The target's own code decides; the adapter only translates.
    Native,
    /// The adapter supplies it. Its cases run, but the verdict is `incomplete` at best.
    Adapter,
    /// The target lacks it.
    Absent,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Limits {
    /// How many sessions may be open at once.
    pub sessions: NonZeroU32,
    /// Whether a request may be sent before the one before it is answered.
    pub concurrent: bool,
    /// The most requests to send in a second.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requests_per_second: Option<NonZeroU32>,
    /// How long a session must be quiet before it is judged. Less than 250 counts as 250.
    #[schemars(range(max = Limits::MAX_SETTLE_MS))]
    pub settle_ms: u32,
    pub clock: Clock,
    /// Under a real clock: the leeway that the target allows on times, plus its clock's distance
    /// from the harness's.
    #[schemars(range(max = Limits::MAX_CLOCK_TOLERANCE_MS))]
    pub clock_tolerance_ms: u32,
    /// For a target that does not issue, or does not use, a mandate that lives less than this many
    /// seconds. It is added to every lifetime.
    #[schemars(range(max = Limits::MAX_MIN_LIFETIME_S))]
    #[serde(skip_serializing_if = "is_zero")]
    pub min_lifetime_s: u32,
    /// For a target that takes nothing that is free. This many hundredths take the place of every
    /// cost and cap of zero.
    #[schemars(range(max = Limits::MAX_MIN_COST_CENTS))]
    #[serde(skip_serializing_if = "is_zero")]
    pub min_cost_cents: u32,
}

fn is_zero(number: &u32) -> bool {
    *number == 0
}

impl Limits {
    pub const MAX_MIN_LIFETIME_S: u32 = 3600;
    pub const MAX_MIN_COST_CENTS: u32 = 99;
    pub const MIN_SETTLE_MS: u32 = 250;
    pub const MAX_SETTLE_MS: u32 = 60_000;
    pub const MAX_CLOCK_TOLERANCE_MS: u32 = 30_000;
    /// An effect that only a larger tolerance explains is inconclusive.
    pub const MAX_EXCUSED_TOLERANCE_MS: u32 = 2000;
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            sessions: NonZeroU32::MIN,
            concurrent: false,
            requests_per_second: None,
            settle_ms: Self::MIN_SETTLE_MS,
            clock: Clock::Real,
            clock_tolerance_ms: 0,
            min_lifetime_s: 0,
            min_cost_cents: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Clock {
    /// The target reads its own clock, and the harness really waits.
    Real,
    /// Every request in a session carries `now`. The latest one is the time in that session.
    Virtual,
}
