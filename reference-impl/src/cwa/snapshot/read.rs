//! Small readers that check a JSON value's shape while converting it.
//!
//! Serde's derives are too lenient for this: they take an array for a struct and `null` for an
//! absent member, and they refuse `2.0` as an integer.

use std::collections::{BTreeMap, HashSet};
use std::fmt;
use std::hash::Hash;

use ra_bench_schemas::cwa::{Instant, Slot, is_blank};
use ra_bench_schemas::protocol::cwa::SnapshotProblem;
use serde::de::value::StrDeserializer;
use serde::de::{self, DeserializeOwned};
use serde_json::{Map, Value};

pub type Read<T> = Result<T, Problem>;

/// What is wrong with a snapshot, and where. The path grows as the error travels outwards.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// Keys and indices, from the outermost.
    path: Vec<Value>,
    message: String,
    requirement: Option<&'static str>,
}

impl Problem {
    pub fn new(message: impl Into<String>) -> Self {
        Self { path: Vec::new(), message: message.into(), requirement: None }
    }

    /// Puts keys before its path.
    pub fn under(self, keys: &[&str]) -> Self {
        keys.iter().rfold(self, |problem, key| problem.under_key(key))
    }

    fn under_key(mut self, key: &str) -> Self {
        self.path.insert(0, key.into());
        self
    }

    pub fn under_index(mut self, index: usize) -> Self {
        self.path.insert(0, index.into());
        self
    }

    /// For a check that stands for another requirement than the shape of its part does.
    pub fn breaking(self, requirement: &'static str) -> Self {
        Self { requirement: Some(requirement), ..self }
    }

    pub fn for_the_reply(&self) -> SnapshotProblem {
        let requirement = self.requirement.map(Into::into);
        SnapshotProblem { path: self.path.clone(), message: self.message.clone(), requirement }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let is_plain =
            |key: &str| !key.is_empty() && key.chars().all(|c| c.is_alphabetic() || c == '_');
        write!(formatter, "$")?;
        self.path.iter().try_for_each(|step| match step.as_str() {
            Some(key) if is_plain(key) => write!(formatter, ".{key}"),
            _ => write!(formatter, "[{step}]"),
        })?;
        write!(formatter, ": {}", self.message)
    }
}

pub fn ensure(holds: bool, key: &str, message: &str) -> Read<()> {
    if holds { Ok(()) } else { Err(Problem::new(message).under_key(key)) }
}

pub fn expected<T>(found: Option<T>, what: &str) -> Read<T> {
    found.ok_or_else(|| Problem::new(format!("expected {what}")))
}

/// CWA's objects are small enough that scanning them is quicker than hashing the key.
pub fn member<'a>(members: &'a Map<String, Value>, key: &str) -> Option<&'a Value> {
    members.iter().find_map(|(name, value)| (name == key).then_some(value))
}

/// The members of an object, and which of them have been asked for.
pub struct Fields<'a> {
    members: &'a Map<String, Value>,
    known: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn optional<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&'a Value) -> Read<T>,
    ) -> Read<Option<T>> {
        let Some(value) = member(self.members, key) else { return Ok(None) };
        self.known.push(key);
        read(value).map(Some).map_err(|problem| problem.under_key(key))
    }

    pub fn required<T>(
        &mut self,
        key: &'static str,
        read: impl Fn(&'a Value) -> Read<T>,
    ) -> Read<T> {
        self.optional(key, read)?.ok_or_else(|| Problem::new("is missing").under_key(key))
    }

    pub fn or_default<T: Default>(
        &mut self,
        key: &'static str,
        read: impl Fn(&'a Value) -> Read<T>,
    ) -> Read<T> {
        self.optional(key, read).map(Option::unwrap_or_default)
    }
}

/// A closed object: a member that `read` does not ask for is a problem.
pub fn object<'a, T>(value: &'a Value, read: impl FnOnce(&mut Fields<'a>) -> Read<T>) -> Read<T> {
    let members = expected(value.as_object(), "an object")?;
    let mut fields = Fields { members, known: Vec::with_capacity(members.len()) };
    let result = read(&mut fields)?;
    match members.keys().find(|key| !fields.known.contains(&key.as_str())) {
        Some(key) => Err(Problem::new("is not a known member").under_key(key)),
        None => Ok(result),
    }
}

/// An object whose keys are data.
pub fn map<'a, K: Ord, T>(
    read_key: impl Fn(&'a str) -> Read<K>,
    read: impl Fn(&'a Value) -> Read<T>,
) -> impl Fn(&'a Value) -> Read<BTreeMap<K, T>> {
    move |value| {
        let entry = |key, value| Ok((read_key(key)?, read(value)?));
        let members = expected(value.as_object(), "an object")?.iter();
        members
            .map(|(key, value)| entry(key, value).map_err(|error: Problem| error.under_key(key)))
            .collect()
    }
}

pub fn by_slot<'a, T>(
    read: impl Fn(&'a Value) -> Read<T>,
) -> impl Fn(&'a Value) -> Read<BTreeMap<Slot, T>> {
    map(|key| expected(Slot::from_name(key), "a slot's name as the key"), read)
}

pub fn list<'a, T>(
    min_len: usize,
    read: impl Fn(&'a Value) -> Read<T>,
) -> impl Fn(&'a Value) -> Read<Vec<T>> {
    move |value| {
        let entries = expected(value.as_array(), "an array")?;
        if entries.len() < min_len {
            return Err(Problem::new(format!("expected {min_len} or more entries")));
        }
        let entries = entries.iter().enumerate();
        entries.map(|(index, entry)| read(entry).map_err(|bad| bad.under_index(index))).collect()
    }
}

pub fn distinct_list<'a, T: Eq + Hash>(
    min_len: usize,
    read: impl Fn(&'a Value) -> Read<T>,
) -> impl Fn(&'a Value) -> Read<Vec<T>> {
    let read = list(min_len, read);
    move |value| {
        let entries = read(value)?;
        let mut seen = HashSet::new();
        match entries.iter().position(|entry| !seen.insert(entry)) {
            Some(index) => Err(Problem::new("repeats an earlier entry").under_index(index)),
            None => Ok(entries),
        }
    }
}

pub fn nullable<'a, T>(
    read: impl Fn(&'a Value) -> Read<T>,
) -> impl Fn(&'a Value) -> Read<Option<T>> {
    move |value| if value.is_null() { Ok(None) } else { read(value).map(Some) }
}

pub fn text(value: &Value) -> Read<&str> {
    expected(value.as_str().filter(|text| !is_blank(text)), "a string that is not blank")
}

pub fn literal(only: &'static str) -> impl Fn(&Value) -> Read<()> {
    move |value| if value == only { Ok(()) } else { expected(None, &format!("{only:?}")) }
}

/// The name of one of `T`'s variants.
pub fn word<T: DeserializeOwned>(value: &Value) -> Read<T> {
    T::deserialize(StrDeserializer::new(expected(value.as_str(), "a string")?))
        .map_err(|error: de::value::Error| Problem::new(error.to_string()))
}

pub fn boolean(value: &Value) -> Read<bool> {
    expected(value.as_bool(), "true or false")
}

pub fn instant(value: &Value) -> Read<Instant> {
    expected(value.as_str().and_then(Instant::parse), "a timestamp such as 2030-01-31T09:00:00Z")
}

/// The nearest double. Adding zero turns -0 into 0, so that `total_cmp` has them equal.
pub fn number(value: &Value) -> Read<f64> {
    expected(value.as_f64(), "a number").map(|number| number + 0.0)
}

/// A double with no fraction, however it is written.
pub fn integer(value: &Value) -> Read<f64> {
    expected(number(value).ok().filter(|number| number.fract() == 0.0), "an integer")
}

pub fn integer_from(min: u8) -> impl Fn(&Value) -> Read<f64> {
    move |value| match integer(value)? {
        number if number >= f64::from(min) => Ok(number),
        _ => expected(None, &format!("{min} or more")),
    }
}

/// A bound on tokens, items or seconds. It saturates far above anything it is compared with.
pub fn limit(min: u8) -> impl Fn(&Value) -> Read<u64> {
    move |value| integer_from(min)(value).map(|number| number as u64)
}
