//! Checking a value against a description of its shape, with a requirement for each fault.

use ra_bench_schemas::cwa::{Instant, Slot, is_blank};
use serde_json::Value;

use super::value::shown;
use crate::model::checker::Page;
use crate::suites::cwa::case::list;
use crate::util::positions::pointer_below;

pub type Members = &'static [(&'static str, Shape)];

pub enum Shape {
    Any,
    Text,
    Prose,
    Word(&'static [&'static str]),
    SlotName,
    Timestamp,
    Digest,
    Boolean,
    Number,
    IntegerFrom(u8),
    /// An object of numbers from 0 up.
    Durations,
    OrNull(&'static Shape),
    List(&'static Shape),
    /// The required members, and the optional ones. There are no others.
    Object(Members, Members),
    /// A fault in here, or its absence, breaks this requirement and not the surrounding one.
    Under(&'static str, &'static Shape),
}

impl Shape {
    pub fn check(&self, value: &Value, at: &str, rule: &'static str, page: &mut Page) {
        let text = value.as_str();
        let (fits, wanted) = match *self {
            Self::Any => return,
            Self::OrNull(_) if value.is_null() => return,
            Self::OrNull(shape) => return shape.check(value, at, rule, page),
            Self::Under(rule, shape) => return shape.check(value, at, rule, page),
            Self::Word(words) if text.is_some_and(|text| words.contains(&text)) => return,
            Self::Word(words) => (false, &*format!("one of {}", words.join(", "))),
            Self::Text => (text.is_some_and(|text| !is_blank(text)), "a string that is not blank"),
            Self::Prose => (text.is_some(), "a string"),
            Self::SlotName => (text.and_then(Slot::from_name).is_some(), "one of the eleven slots"),
            Self::Timestamp => {
                (text.and_then(Instant::parse).is_some(), "a timestamp like 2030-01-31T09:00:00Z")
            }
            Self::Digest => (text.is_some_and(is_digest), "a SHA-256 in lower-case hexadecimal"),
            Self::Boolean => (value.is_boolean(), "true or false"),
            Self::Number => (value.is_number(), "a number"),
            Self::IntegerFrom(least) => (
                value
                    .as_f64()
                    .is_some_and(|number| number.fract() == 0.0 && number >= least.into()),
                &*format!("an integer from {least} up"),
            ),
            Self::Durations => (
                value.as_object().is_some_and(|all| all.values().all(|v| v.as_f64() >= Some(0.0))),
                "an object of numbers from 0 up",
            ),
            Self::List(shape) => {
                for (index, element) in list(value).iter().enumerate() {
                    shape.check(element, &pointer_below(at, index), rule, page);
                }
                (value.is_array(), "an array")
            }
            Self::Object(required, optional) => {
                check_members(value, [required, optional], at, rule, page);
                (value.is_object(), "an object")
            }
        };
        if !fits {
            page.finding(rule, at, format!("expected {wanted}, not {}", shown(value)));
        }
    }
}

fn check_members(
    value: &Value,
    known: [Members; 2],
    at: &str,
    rule: &'static str,
    page: &mut Page,
) {
    let Some(members) = value.as_object() else { return };
    for (name, shape) in known[0].iter().filter(|(name, _)| !members.contains_key(*name)) {
        let rule = if let Shape::Under(own, _) = shape { own } else { rule };
        page.finding(rule, pointer_below(at, name), format!("`{name}` is missing"));
    }
    for (key, member) in members {
        let at = pointer_below(at, key);
        match known.into_iter().flatten().find(|(name, _)| name == key) {
            Some((_, shape)) => shape.check(member, &at, rule, page),
            None => page.finding(rule, at, "the contract has no such member here"),
        }
    }
}

fn is_digest(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'))
}
