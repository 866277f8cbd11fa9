//! The snapshot's top level.

use std::collections::HashSet;

use ra_bench_schemas::cwa::Instant;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::read::{
    Read, distinct_list, ensure, instant, integer_from, limit, list, object, text, word,
};
use super::{Batch, Profile, Route};
use crate::cwa::item::Scope;

pub struct Snapshot<'a> {
    pub now: Instant,
    /// `now` as it was written, which the trace repeats.
    pub assembly_time: &'a str,
    pub scope: Scope<'a>,
    pub budget: Budget,
    pub profile: Profile<'a>,
    pub route: Route<'a>,
    pub tokenizer: &'a str,
    pub renderer: &'a str,
    pub batches: Vec<Batch<'a>>,
    pub grant: Option<Grant<'a>>,
    pub groups: Vec<Group<'a>>,
}

impl<'a> Snapshot<'a> {
    /// Stops at the first problem. Candidates stay unread: a bad one is excluded, not rejected.
    pub fn read(document: &'a Value) -> Read<Self> {
        object(document, |fields| {
            Ok(Self {
                now: fields.required("assembly_time", instant)?,
                assembly_time: fields.required("assembly_time", text)?,
                scope: fields.required("scope", Scope::read)?,
                budget: fields.required("budget", Budget::read)?,
                profile: fields.required("profile", Profile::read)?,
                route: fields.required("route_policy", Route::read)?,
                tokenizer: fields.required("tokenizer", text)?,
                renderer: fields.required("renderer", text)?,
                batches: fields.required("batches", list(0, Batch::read))?,
                grant: fields.optional("capabilities", Grant::read)?,
                groups: fields.required("conflicts", list(0, Group::read))?,
            })
        })
    }

    /// The id of every candidate and of every exclusion that a producer reported, repeats included.
    pub fn item_ids(&self) -> impl Iterator<Item = &'a str> {
        self.batches.iter().flat_map(|batch| {
            batch.candidate_ids().chain(batch.excluded.iter().map(|row| row.item_id))
        })
    }
}

pub struct Budget {
    pub input: f64,
    pub reserved_output: f64,
    pub margin_percent: Option<u64>,
}

impl Budget {
    fn read(value: &Value) -> Read<Self> {
        object(value, |fields| {
            let margin_percent = fields.optional("margin_percent", limit(0))?;
            ensure(margin_percent <= Some(100), "margin_percent", "expected 100 or less")?;
            Ok(Self {
                input: fields.required("input", integer_from(0))?,
                reserved_output: fields.required("reserved_output", integer_from(0))?,
                margin_percent,
            })
        })
    }

    /// Whether a payload of `tokens` fits once the margin is charged.
    pub fn fits(&self, tokens: u64) -> bool {
        let charged = (tokens * (100 + self.margin_percent.unwrap_or(0))).div_ceil(100);
        charged as f64 <= self.input
    }
}

/// Who may offer tools, and which.
pub struct Grant<'a> {
    pub policy_producer: &'a str,
    pub allowed_ids: HashSet<&'a str>,
}

impl<'a> Grant<'a> {
    fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            fields.required("allow_list_version", text)?;
            let allowed_ids = fields.required("allowed_ids", distinct_list(0, text))?;
            Ok(Self {
                policy_producer: fields.required("policy_producer", text)?,
                allowed_ids: allowed_ids.into_iter().collect(),
            })
        })
    }
}

/// Items that the application declares to be in conflict.
pub struct Group<'a> {
    pub id: &'a str,
    pub kind: GroupKind,
    /// Set for a fact group only. An instruction group may carry one, to no effect.
    pub fact: Option<&'a str>,
    pub items: Vec<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GroupKind {
    Instruction,
    Fact,
}

impl<'a> Group<'a> {
    fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            let kind = fields.required("kind", word)?;
            let fact = match kind {
                GroupKind::Fact => Some(fields.required("fact", text)?),
                GroupKind::Instruction => fields.optional("fact", text).map(|_| None)?,
            };
            Ok(Self {
                id: fields.required("id", text)?,
                kind,
                fact,
                items: fields.required("items", distinct_list(2, text))?,
            })
        })
    }
}
