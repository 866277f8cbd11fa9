//! Spreading a run over several jobs.

use std::collections::BTreeSet;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::joined;

const MAX_SHARDS: usize = 1000;

/// The selected cases, in order of id, are dealt out to `count` shards in turn.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Shards {
    #[schemars(range(min = 1, max = MAX_SHARDS))]
    pub count: usize,
    /// The shards that this report holds, counted from 1.
    pub present: BTreeSet<usize>,
    /// Whether `report merge` made it, so that it stands for the whole run.
    pub merged: bool,
}

impl Shards {
    pub fn hold(&self, position: usize) -> bool {
        position.checked_rem(self.count).is_some_and(|rest| self.present.contains(&(rest + 1)))
    }

    fn missing(&self) -> Vec<usize> {
        (1..=self.count).filter(|shard| !self.present.contains(shard)).collect()
    }

    /// Why this is less than a whole run, if it is.
    pub fn gap(&self) -> Option<String> {
        let count = self.count;
        match &self.missing()[..] {
            _ if !self.merged => {
                Some(format!("this is shard {} of {count}", joined(&self.present, ", ")))
            }
            [] => None,
            [one] => Some(format!("shard {one} of {count} is missing")),
            several => Some(format!("shards {} of {count} are missing", joined(several, ", "))),
        }
    }
}

impl FromStr for Shards {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.split_once('/').map(|(index, count)| (index.parse(), count.parse())) {
            Some((Ok(index @ 1..), Ok(count @ ..=MAX_SHARDS))) if index <= count => {
                Ok(Self { count, present: [index].into(), merged: false })
            }
            _ => Err(format!("expected I/N, such as 2/3, with 1 <= I <= N <= {MAX_SHARDS}")),
        }
    }
}
