//! Small changes to a sound document, which reach further into a reader than random input does.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ra_bench::util::positions::pointer_below;
use serde_json::{Value, json};

use super::strategies::{json, text};

#[derive(Clone, Debug)]
pub struct Damage(Vec<(Index, Change)>);

#[derive(Clone, Debug)]
enum Change {
    Put(Value),
    /// Puts another part of the same document there, which makes for shared ids and cycles.
    Copy(Index),
    /// Puts a value of the same type there, which still gets past a typed reader.
    Stretch(Index),
    Remove,
    Repeat,
}

pub fn damage() -> impl Strategy<Value = Damage> {
    let change = prop_oneof![
        1 => json().prop_map(Change::Put),
        2 => any::<Index>().prop_map(Change::Copy),
        4 => any::<Index>().prop_map(Change::Stretch),
        2 => Just(Change::Remove),
        1 => Just(Change::Repeat),
    ];
    vec((any::<Index>(), change), 1..4).prop_map(Damage)
}

impl Damage {
    /// Leaves the document itself a list or an object, if it was one.
    pub fn apply(&self, document: &mut Value) {
        for (place, change) in &self.0 {
            let places = &pointers(document)[1..];
            if places.is_empty() {
                return;
            }
            let place = place.get(places);
            let at = |pointer: &String| document.pointer(pointer).unwrap();
            let operation = match change {
                Change::Put(value) => json!({"op": "replace", "path": place, "value": value}),
                Change::Copy(from) => {
                    json!({"op": "replace", "path": place, "value": at(from.get(places))})
                }
                Change::Stretch(choice) => {
                    let value = choice.get(&extremes_of(at(place))).clone();
                    json!({"op": "replace", "path": place, "value": value})
                }
                Change::Remove => json!({"op": "remove", "path": place}),
                Change::Repeat => json!({"op": "copy", "from": place, "path": place}),
            };
            json_patch::patch(document, &[serde_json::from_value(operation).unwrap()]).unwrap();
        }
    }
}

fn extremes_of(value: &Value) -> Vec<Value> {
    let all = match value {
        Value::Number(_) => {
            json!([0, -1, 0.5, 255, u32::MAX, i32::MIN, i64::MAX, i64::MIN, u64::MAX, 1e308])
        }
        Value::String(text) if text.parse::<jiff::Timestamp>().is_ok() => json!([
            "0000-01-01T00:00:00+23:59",
            "-009999-01-02T02:00:00Z",
            "9999-12-30T22:00:00Z",
            "9999-12-31T23:59:59-23:59",
            "2016-12-31t23:59:60.0000000001z",
        ]),
        Value::String(text) => {
            let (start, end) = text.split_at(text.floor_char_boundary(text.len() / 2));
            json!(["", " ", start, end, format!("{start}😀{end}"), format!("${text}"), "/*/~"])
        }
        Value::Bool(truth) => json!([!truth]),
        _ => json!([[], {}, null]),
    };
    serde_json::from_value(all).unwrap()
}

/// Of every value in the document, starting with the document itself.
pub fn pointers(document: &Value) -> Vec<String> {
    let children: Vec<(String, &Value)> = match document {
        Value::Array(items) => (0..).map(|index| pointer_below("", index)).zip(items).collect(),
        Value::Object(all) => all.iter().map(|(key, one)| (pointer_below("", key), one)).collect(),
        _ => Vec::new(),
    };
    let below = children.into_iter().flat_map(|(name, child)| {
        pointers(child).into_iter().map(move |rest| format!("{name}{rest}"))
    });
    [String::new()].into_iter().chain(below).collect()
}

/// Slips of the keyboard: at each place, how many bytes go and which come.
#[derive(Clone, Debug)]
pub struct Typos(Vec<(Index, usize, Vec<u8>)>);

pub fn typos() -> impl Strategy<Value = Typos> {
    let typed = prop_oneof![text().prop_map(Vec::from), vec(any::<u8>(), 0..2)];
    vec((any::<Index>(), select(&[0, 1, 8, 1 << 20][..]), typed), 1..3).prop_map(Typos)
}

impl Typos {
    pub fn apply(&self, bytes: &mut Vec<u8>) {
        for (place, removed, typed) in &self.0 {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + removed), typed.iter().copied());
        }
    }
}
