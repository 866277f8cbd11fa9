//! Source diversity: no one source may crowd a slot.

use super::item::Item;
use super::snapshot::SlotRules;
use super::thinning::{Surplus, sets_by};

pub fn over_cap<'i, 'a>(ranked: &[&'i Item<'a>], rules: &SlotRules) -> Vec<Surplus<'i, 'a>> {
    let Some(cap) = rules.max_per_source else { return Vec::new() };
    let cap = usize::try_from(cap).unwrap_or(usize::MAX);
    sets_by(ranked, Item::origin)
        .flat_map(|source| {
            let (exempt, others): (Vec<_>, Vec<_>) =
                source.into_iter().partition(|item| item.is_exempt());
            others.into_iter().skip(cap.saturating_sub(exempt.len()))
        })
        .map(|item| Surplus { item, kept: None })
        .collect()
}
