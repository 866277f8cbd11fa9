//! A YAML file as JSON values that remember where they were written.

use std::sync::OnceLock;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;
use serde_saphyr::budget::BudgetBreach;
use serde_saphyr::path_map::{PathKey, PathMap};
use serde_saphyr::{Error, Location, MessageFormatter, UserMessageFormatter};

use super::diagnostics::{LoadError, Mistakes, in_plain_words};
use super::file_tree::Files;
use super::yaml_options::{MAX_DEPTH, MAX_EXPANDED_BYTES, options};

const MAX_YAML_BYTES: usize = 4 << 20;

/// A YAML file's values, which can tell where they were written.
pub struct Document {
    name: String,
    text: String,
    value: Value,
    /// Only an error needs them, and they cost more than the values.
    positions: OnceLock<Option<PathMap>>,
}

impl Document {
    pub fn read(files: &Files, path: &str) -> Result<Self, LoadError> {
        let text = files.text(path)?;
        if text.len() > MAX_YAML_BYTES {
            let limit = MAX_YAML_BYTES >> 20;
            return Err(files.error(path, format!("larger than the limit of {limit} MiB for YAML")));
        }
        let (name, text) = (files.name(path), text.into_owned());
        let document = match files.parsed(path) {
            Some(value) => Self { name, text, value, positions: OnceLock::new() },
            None => Self::parse(name, text)?,
        };
        if document.value.is_null() {
            return Err(document.root().error("the file is empty"));
        }
        Ok(document)
    }

    pub fn parse(name: String, text: String) -> Result<Self, LoadError> {
        match serde_saphyr::from_str_with_options(&text, options()) {
            Ok(value) => Ok(Self { name, text, value, positions: OnceLock::new() }),
            Err(error) => {
                Err(located(LoadError::in_file(name, cause_of(&error)), &text, error.location()))
            }
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn root(&self) -> Node<'_> {
        Node {
            document: self,
            path: PathKey::new(),
            value: &self.value,
            written: Some(&self.value),
        }
    }
}

/// A value and its place in a document.
#[derive(Clone)]
pub struct Node<'a> {
    document: &'a Document,
    path: PathKey,
    pub value: &'a Value,
    /// What the file has at this place.
    written: Option<&'a Value>,
}

impl<'a> Node<'a> {
    /// Another value at this place: what the written one became after substitution or patching.
    pub fn with_value<'b>(&self, value: &'b Value) -> Node<'b>
    where
        'a: 'b,
    {
        Node { document: self.document, path: self.path.clone(), value, written: self.written }
    }

    pub fn get(&self, key: &str) -> Option<Self> {
        let value = self.value.get(key)?;
        let written = self.written.and_then(|written| written.get(key));
        Some(Self {
            document: self.document,
            path: self.path.clone().join_key(key),
            value,
            written,
        })
    }

    /// The entry at `key`, or this node if there is none: the best place to point at.
    pub fn near(&self, key: &str) -> Self {
        self.get(key).unwrap_or_else(|| self.clone())
    }

    pub fn mapping(&self) -> Result<&'a Map<String, Value>, LoadError> {
        self.value.as_object().ok_or_else(|| self.error("expected a mapping of `key: value`"))
    }

    pub fn items(&self) -> Result<Vec<Self>, LoadError> {
        let items = self.value.as_array().ok_or_else(|| self.error("expected a list"))?;
        let item = |(index, value)| Self {
            document: self.document,
            path: self.path.clone().join_index(index),
            value,
            written: self.written.and_then(|written| written.get(index)),
        };
        Ok(items.iter().enumerate().map(item).collect())
    }

    /// Fails on each key that is not one of `known`.
    pub fn allow_keys(&self, known: &[&str]) -> Result<(), LoadError> {
        let unknown = self.mapping()?.keys().filter(|key| !known.contains(&key.as_str()));
        let mut mistakes = Mistakes::default();
        for key in unknown {
            let cause = format!("unknown key `{key}`, expected one of `{}`", known.join("`, `"));
            mistakes.add(self.near(key).error(cause));
        }
        mistakes.into_result()
    }

    /// Fails on a key with no value, at any depth, which decoding would take for one left out.
    /// A row may leave a `$column` out in that way. What is under the keys in `verbatim` is data.
    pub fn refuse_blanks(&self, verbatim: &[&str]) -> Result<(), LoadError> {
        let Some(entries) = self.value.as_object() else { return Ok(()) };
        for (key, value) in entries.iter().filter(|(key, _)| !verbatim.contains(&key.as_str())) {
            let is_a_column = || self.written.is_some_and(|written| written[key].is_string());
            if value.is_null() && !is_a_column() {
                return Err(self.near(key).error(format!("`{key}` has no value")));
            }
            if value.is_object() {
                self.near(key).refuse_blanks(verbatim)?;
            }
        }
        Ok(())
    }

    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, LoadError> {
        // Keeping track of the path costs more than decoding, so only a mistake pays for it.
        T::deserialize(self.value)
            .or_else(|_| serde_path_to_error::deserialize(self.value))
            .map_err(|error| {
                let path = error.path().iter().fold(self.path.clone(), |path, part| match part {
                    Segment::Seq { index } => path.join_index(*index),
                    Segment::Map { key } | Segment::Enum { variant: key } => path.join_key(key),
                    Segment::Unknown => path,
                });
                self.error_at(&path, in_plain_words(&error.inner().to_string()))
            })
    }

    /// Decodes the entry at `key`, if there is one.
    pub fn optional<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>, LoadError> {
        self.get(key).map(|entry| entry.decode()).transpose()
    }

    pub fn required(&self, key: &str) -> Result<Self, LoadError> {
        self.get(key).ok_or_else(|| self.error(format!("missing key `{key}`")))
    }

    pub fn error(&self, cause: impl ToString) -> LoadError {
        self.error_at(&self.path, cause)
    }

    pub fn line(&self) -> usize {
        self.place(&self.path).map_or(1, |at| at.line() as usize)
    }

    fn error_at(&self, path: &PathKey, cause: impl ToString) -> LoadError {
        let Document { name, text, .. } = self.document;
        located(LoadError::in_file(name, cause), text, self.place(path))
    }

    fn place(&self, path: &PathKey) -> Option<Location> {
        let Document { text, positions, .. } = self.document;
        let positions = positions
            .get_or_init(|| {
                let parsed = serde_saphyr::with_deserializer_from_str_with_options(
                    text,
                    options(),
                    |yaml| yaml.deserialize_with_path_map::<Value>(),
                );
                parsed.ok().map(|(_, positions)| positions)
            })
            .as_ref()?;
        let place = positions
            .key_locations_exact(path)
            .or_else(|| positions.locations_exact_or_ancestor(path));
        place.map(|at| at.reference_location)
    }
}

pub fn cause_of(error: &Error) -> String {
    use BudgetBreach::*;
    let too_deep = || format!("nested deeper than the limit of {MAX_DEPTH} levels");
    let too_many = |limit, things| format!("more than the limit of {limit} {things}");
    let message = UserMessageFormatter.format_message(error);
    match error {
        Error::AliasError { error, .. } => cause_of(error),
        Error::AliasReplayLimitExceeded { max_total_replayed_events: limit, .. } => {
            too_many(*limit, "values from aliases")
        }
        // A count is reported as soon as it passes its limit.
        Error::Budget { breach, .. } => match breach {
            Depth { .. } => too_deep(),
            ScalarBytes { .. } | RecordedAnchorBytes { .. } => {
                too_many(MAX_EXPANDED_BYTES >> 20, "MiB of text, with aliases written out")
            }
            Events { events: count }
            | Nodes { nodes: count }
            | RecordedAnchorEvents { recorded_anchor_events: count } => {
                too_many(count - 1, "values, with aliases written out")
            }
            Aliases { aliases } => too_many(aliases - 1, "aliases"),
            Anchors { anchors } => too_many(anchors - 1, "anchors"),
            MergeKeys { merge_keys } => too_many(merge_keys - 1, "merge keys"),
            _ => message.into(),
        },
        _ if message.contains("recursion limit exceeded") => too_deep(),
        _ => message.into(),
    }
}

pub fn located(error: LoadError, text: &str, location: Option<Location>) -> LoadError {
    let (line, column) = location.map_or((1, 1), |at| (at.line() as usize, at.column() as usize));
    let error = error.at(text, line, column);
    // It looks like any space, and the parser may only stumble on the line after it.
    let nearby = (1..).zip(text.lines()).take(line).skip(line.saturating_sub(2));
    let is_suspect = |line: &str| {
        line.trim_start_matches([' ', '-']).starts_with('\u{a0}')
            || [":\u{a0}", "\u{a0}:"].iter().any(|pair| line.contains(pair))
    };
    match nearby.filter(|(_, line)| is_suspect(line)).last() {
        Some((number, _)) => error.noting(format!(
            "line {number} has a no-break space, U+00A0, which is no space in YAML"
        )),
        None => error,
    }
}

pub fn to_yaml(document: &Value) -> String {
    // A block scalar cannot hold every text.
    let options =
        serde_saphyr::ser_options! { prefer_block_scalars: false, compact_list_indent: false };
    serde_saphyr::to_string_with_options(document, options).expect("JSON values are YAML")
}
