//! A case for each row of a table.

use std::collections::BTreeSet;

use serde_json::{Map, Value};

use super::tables::{BYTES_PER_VALUE, Room};
use crate::util::diagnostics::LoadError;
use crate::util::text::{joined, plain_text};
use crate::util::yaml::Node;

pub const TABLE: &str = "variations";

fn template<'a>(file: &Node<'a>) -> impl Iterator<Item = (&'a String, &'a Value)> {
    file.value.as_object().into_iter().flatten().filter(|(key, _)| *key != TABLE)
}

/// Refuses a table whose cases would fill the memory, before any is made.
pub fn check_size(file: &Node, table: &Node) -> Result<(), LoadError> {
    fn fits(value: &Value, row: &Value, size: &mut usize) -> bool {
        *size += 1 + value.as_str().map_or(0, str::len) / BYTES_PER_VALUE;
        match value {
            _ if *size > Room::MAX_VALUES => false,
            Value::String(text) => (text.strip_prefix('$').and_then(|column| row.get(column)))
                .is_none_or(|cell| fits(cell, &Value::Null, size)),
            Value::Array(items) => items.iter().all(|item| fits(item, row, size)),
            Value::Object(entries) => entries.values().all(|entry| fits(entry, row, size)),
            _ => true,
        }
    }
    let (mut rows, mut size) = (table.mapping()?.values(), 0);
    if rows.all(|row| template(file).all(|(_, value)| fits(value, row, &mut size))) {
        return Ok(());
    }
    Err(table.error(Room::EXCEEDED))
}

/// Puts a row's values in place of each `$column`, as a whole value or as a word of the title.
pub fn fill(file: &Node, row: &str) -> Result<Value, LoadError> {
    let row = file.near(TABLE).near(row);
    let mut filling = Filling { columns: row.mapping()?, used: BTreeSet::new() };
    let mut filled: Value = template(file).map(|(key, value)| (key, value.clone())).collect();
    filling.values(&mut filled);
    if let Some(Value::String(title)) = filled.get_mut("title") {
        *title = filling.words(title);
    }
    match filling.columns.keys().find(|column| !filling.used.contains(column.as_str())) {
        Some(column) => Err(row.near(column).error(format!("the case never uses `${column}`"))),
        None => Ok(filled),
    }
}

struct Filling<'a> {
    columns: &'a Map<String, Value>,
    used: BTreeSet<&'a str>,
}

impl<'a> Filling<'a> {
    fn column(&mut self, placeholder: &str) -> Option<&'a Value> {
        let (name, value) = self.columns.get_key_value(placeholder.strip_prefix('$')?)?;
        self.used.insert(name);
        Some(value)
    }

    fn values(&mut self, value: &mut Value) {
        match value {
            Value::String(text) => {
                if let Some(cell) = self.column(text) {
                    *value = cell.clone();
                }
            }
            Value::Array(items) => items.iter_mut().for_each(|item| self.values(item)),
            Value::Object(entries) => entries.values_mut().for_each(|entry| self.values(entry)),
            _ => {}
        }
    }

    fn words(&mut self, title: &str) -> String {
        let fill_word = |word: &str| {
            let placeholder = word.trim_end_matches([',', '.', ':', ';']);
            match self.column(placeholder) {
                Some(value) => word.replacen(placeholder, &plain_text(value), 1),
                None => word.to_owned(),
            }
        };
        joined(title.split(' ').map(fill_word), " ")
    }
}
