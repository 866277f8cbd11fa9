//! Deduplication: bodies that differ only in whitespace are sent once.

use ra_bench_schemas::cwa::collapse_whitespace;

use super::item::Item;
use super::snapshot::SlotRules;
use super::thinning::{Surplus, sets_by};

pub fn copies<'i, 'a>(ranked: &[&'i Item<'a>], rules: &SlotRules) -> Vec<Surplus<'i, 'a>> {
    let mut surplus = Vec::new();
    if !rules.dedupe {
        return surplus;
    }
    for equal in sets_by(ranked, |item| collapse_whitespace(item.body)) {
        let kept = equal.iter().position(|item| item.is_exempt()).unwrap_or(0);
        for (index, &item) in equal.iter().enumerate() {
            if index != kept && !item.is_exempt() {
                surplus.push(Surplus { item, kept: Some(equal[kept]) });
            }
        }
    }
    surplus
}
