//! What supersession, deduplication and the source cap have in common: each looks at one slot at a
//! time, if the route asks for it, and takes out items that others make redundant.

use std::collections::HashMap;
use std::hash::Hash;

use ra_bench_schemas::cwa::Slot;

use super::item::Item;
use super::snapshot::{Route, SlotRules};
use super::trace::{Exclusion, exclude};
use super::{Rule, deduplication, diversity, supersession};

/// An item to take out, and the item that stands in for it if the trace names one.
pub struct Surplus<'i, 'a> {
    pub item: &'i Item<'a>,
    pub kept: Option<&'i Item<'a>>,
}

/// Takes one slot's items, from the highest rank down.
pub type Check = for<'i, 'a> fn(&[&'i Item<'a>], &SlotRules) -> Vec<Surplus<'i, 'a>>;

pub const RULES: &[Rule<Check>] = &[
    ("superseded", supersession::stale),
    ("duplicate_content", deduplication::copies),
    ("source_diversity_cap", diversity::over_cap),
];

pub(super) fn thin<'a>(
    rules: &[Rule<Check>],
    route: &Route,
    items: &mut Vec<Item<'a>>,
    excluded: &mut Vec<Exclusion<'a>>,
) {
    items.sort_by(|left, right| {
        left.slot.cmp(&right.slot).then_with(|| route.rules(left.slot).rank(left, right))
    });
    for (reason, check) in rules {
        let mut rows = Vec::new();
        for slot in Slot::ALL {
            let ranked: Vec<_> = items.iter().filter(|item| item.slot == slot).collect();
            for Surplus { item, kept } in check(&ranked, route.rules(slot)) {
                rows.push(Exclusion::of(item, reason).in_favour_of(kept));
            }
        }
        exclude(rows, items, excluded);
    }
}

/// The sets of items that share a key, each still in rank order.
pub(super) fn sets_by<'i, 'a, Key: Eq + Hash>(
    ranked: &[&'i Item<'a>],
    key: impl Fn(&Item<'a>) -> Key,
) -> impl Iterator<Item = Vec<&'i Item<'a>>> {
    let mut sets: HashMap<Key, Vec<_>> = HashMap::new();
    for &item in ranked {
        sets.entry(key(item)).or_default().push(item);
    }
    sets.into_values()
}
