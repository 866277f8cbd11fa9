//! Supersession: a later observation replaces earlier ones of the same thing.

use super::item::Item;
use super::snapshot::SlotRules;
use super::thinning::{Surplus, sets_by};

pub fn stale<'i, 'a>(ranked: &[&'i Item<'a>], rules: &SlotRules) -> Vec<Surplus<'i, 'a>> {
    let mut surplus = Vec::new();
    if !rules.supersede {
        return surplus;
    }
    for call in sets_by(ranked, Item::origin) {
        // Of several that tie for latest, `min_by` gives the first, which ranks highest.
        let latest = call.iter().copied().min_by(|a, b| b.freshness.cmp(&a.freshness));
        for &item in call.iter().filter(|item| !item.is_exempt()) {
            if latest.is_some_and(|latest| item.freshness < latest.freshness) {
                surplus.push(Surplus { item, kept: latest });
            }
        }
    }
    surplus
}
