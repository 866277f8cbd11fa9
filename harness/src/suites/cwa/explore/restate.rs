//! Changes to a case that leave its decisions as they are, by the contract's own words.

use jiff::Timestamp;
use jiff::tz::Offset;
use ra_bench_schemas::cwa::Instant;
use serde_json::{Value, json};

use crate::suites::cwa::case::{list, text, usable_id};
use crate::util::random::Random;

type Change = fn(&mut Value);

/// Each with the part of the contract that allows it.
const CHANGES: [(&str, Change); 7] = [
    // "Snapshot digest": the arrays whose order producers do not control.
    ("order", reverse_order),
    // RFC 8785 orders the members of an object.
    ("keys", |case| case["reverse_keys"] = json!(true)),
    // "Numbers": a number is the nearest double, however it is written.
    ("fractions", |case| spell_numbers(case, |number| format!("{number:?}"))),
    ("exponents", |case| spell_numbers(case, |number| format!("{number:E}"))),
    // "Timestamps" and "Supersession": equal instants tie, however they are written.
    ("offsets", |case| spell_times(case, with_an_offset)),
    ("letters", |case| spell_times(case, |time| Some(time.to_lowercase()))),
    //
    ("repeat", |case| case["repeat"] = json!(true)),
];

pub fn draw(random: &mut Random) -> Vec<&'static str> {
    if random.one_in(2) { random.some_of(&CHANGES.map(|(name, _)| name)) } else { Vec::new() }
}

pub fn apply(case: &mut Value, names: &[Value]) {
    let chosen = CHANGES.iter().filter(|(name, _)| names.iter().any(|wanted| wanted == name));
    chosen.for_each(|(_, change)| change(case));
}

fn items_at<'a>(value: &'a mut Value, pointer: &str) -> &'a mut [Value] {
    value.pointer_mut(pointer).and_then(Value::as_array_mut).map_or(&mut [], Vec::as_mut_slice)
}

fn reverse_order(case: &mut Value) {
    // Candidates with no id are numbered in the order given, so theirs has to stay.
    let is_named =
        |item: &Value| usable_id(item).is_some() && !list(&item["without"]).contains(&json!("id"));
    let items = items_at(case, "/items");
    let named: Vec<_> = (0..items.len()).filter(|at| is_named(&items[*at])).collect();
    for (one, other) in named.iter().zip(named.iter().rev()).take(named.len() / 2) {
        items.swap(*one, *other);
    }
    items_at(case, "/reported").reverse();
    let groups = items_at(case, "/snapshot/conflicts");
    groups.reverse();
    groups.iter_mut().for_each(|group| items_at(group, "/items").reverse());
}

fn spell_numbers(value: &mut Value, spell: fn(f64) -> String) {
    match (value.as_f64(), value) {
        (Some(number), value) => *value = json!({"raw": spell(number)}),
        (_, Value::Array(items)) => items.iter_mut().for_each(|item| spell_numbers(item, spell)),
        (_, Value::Object(fields)) => fields.values_mut().for_each(|one| spell_numbers(one, spell)),
        _ => {}
    }
}

/// Only those of items: a trace repeats `assembly_time`.
fn spell_times(case: &mut Value, spell: fn(&str) -> Option<String>) {
    for item in items_at(case, "/items") {
        for field in ["freshness", "expires"] {
            let time = Some(text(&item[field])).filter(|time| Instant::parse(time).is_some());
            if let Some(spelt) = time.and_then(spell) {
                item[field] = json!(spelt);
            }
        }
    }
}

/// None for one that is finer than a nanosecond.
fn with_an_offset(time: &str) -> Option<String> {
    let offset = Offset::from_seconds(-(9 * 60 + 30) * 60).ok()?;
    Some(format!("{:.9}", time.parse::<Timestamp>().ok()?.display_with_offset(offset)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_change_and_values_do_not() {
        let mut case = json!({"items": [
            {"id": "a", "relevance": 0.5, "freshness": "2026-03-02T09:00:00.5Z"},
            {"id": " ", "freshness": "2026-02-30T00:00:00Z"},
            {"id": "b", "token_budget": 30},
        ]});
        apply(&mut case, &["order", "exponents", "offsets"].map(Value::from));
        let expected = json!([
            {"id": "b", "token_budget": {"raw": "3E1"}},
            {"id": " ", "freshness": "2026-02-30T00:00:00Z"},
            {"id": "a", "relevance": {"raw": "5E-1"}, "freshness": "2026-03-01T23:30:00.500000000-09:30"},
        ]);
        assert_eq!(case["items"], expected);
    }
}
