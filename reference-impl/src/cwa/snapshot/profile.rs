//! The profile: which slots go where, in which wrappers.

use ra_bench_schemas::cwa::{Slot, is_full_date};
use ra_bench_schemas::protocol::cwa::SPEC;
use serde::Deserialize;
use serde_json::Value;

use super::read::{
    Read, ensure, expected, integer_from, list, literal, nullable, object, text, word,
};

const NEEDED_ONCE_EVALUATED: &str = "cannot be null in an evaluated profile";

pub struct Profile<'a> {
    pub id: &'a str,
    pub version: f64,
    pub route: &'a str,
    pub route_policy_version: &'a str,
    pub placements: Vec<Placement<'a>>,
}

pub struct Placement<'a> {
    pub slot: Slot,
    pub wrap: &'a str,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Status {
    Unevaluated,
    Evaluated,
}

impl<'a> Profile<'a> {
    pub(super) fn read(value: &'a Value) -> Read<Self> {
        object(value, |fields| {
            fields.required("spec", literal(SPEC))?;
            let is_draft = fields.required("evaluation", evaluation)? == Status::Unevaluated;
            let model_family = fields.required("model_family", nullable(text))?;
            ensure(is_draft || model_family.is_some(), "model_family", NEEDED_ONCE_EVALUATED)?;
            Ok(Self {
                id: fields.required("id", text)?,
                version: fields.required("version", integer_from(1))?,
                route: fields.required("route", text)?,
                route_policy_version: fields.required("route_policy_version", text)?,
                placements: fields.required("placement", list(2, placement))?,
            })
        })
    }

    pub fn places(&self, slot: Slot) -> bool {
        self.placements.iter().any(|placement| placement.slot == slot)
    }
}

fn placement(value: &Value) -> Read<Placement<'_>> {
    object(value, |fields| {
        Ok(Placement { slot: fields.required("slot", word)?, wrap: fields.required("wrap", text)? })
    })
}

fn evaluation(value: &Value) -> Read<Status> {
    object(value, |fields| {
        let status = fields.required("status", word)?;
        for key in ["suite", "date", "result", "artifact"] {
            let found = fields.required(key, nullable(if key == "date" { date } else { text }))?;
            ensure(status == Status::Unevaluated || found.is_some(), key, NEEDED_ONCE_EVALUATED)?;
        }
        Ok(status)
    })
}

fn date(value: &Value) -> Read<&str> {
    expected(value.as_str().filter(|date| is_full_date(date)), "a date such as 2030-01-31")
}
