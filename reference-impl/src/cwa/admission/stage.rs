//! Runs the admission rules over every batch.

use std::borrow::Cow;
use std::collections::HashSet;

use ra_bench_schemas::cwa::utf16_cmp;
use ra_bench_schemas::digest::canonical_json;

use super::{Context, Offer};
use crate::cwa::Rules;
use crate::cwa::item::Item;
use crate::cwa::snapshot::{Batch, Candidate, Snapshot};
use crate::cwa::trace::{Exclusion, FilledDefault};

pub struct Admission<'a> {
    pub items: Vec<Item<'a>>,
    /// The producers' rows, then admission's own.
    pub excluded: Vec<Exclusion<'a>>,
    pub defaults_filled: Vec<FilledDefault<'a>>,
}

/// `snapshot` must be normalized: batches and their reported rows are traced in its order.
pub fn admit<'a>(rules: &Rules, snapshot: &'a Snapshot<'a>) -> Admission<'a> {
    let mut seen = HashSet::new();
    let repeated_ids = snapshot.item_ids().filter(|&id| !seen.insert(id)).collect();
    let mut gate = Gate { rules, snapshot, repeated_ids, defaults_filled: Vec::new() };

    let mut items = Vec::new();
    let reported = snapshot.batches.iter().flat_map(|batch| &batch.excluded);
    let mut excluded: Vec<_> = reported.map(Exclusion::reported).collect();
    for batch in &snapshot.batches {
        let mut turned_away = Vec::new();
        for (id, candidate) in recorded_ids(batch) {
            match gate.judge(batch, candidate) {
                Ok(item) => items.push(item),
                Err(reason) => turned_away.push((id, candidate, reason)),
            }
        }
        turned_away.sort_by(|(left_id, left, _), (right_id, right, _)| {
            let by_bytes = || canonical_json(left.0).cmp(&canonical_json(right.0));
            utf16_cmp(left_id, right_id).then_with(by_bytes)
        });
        for (id, candidate, reason) in turned_away {
            excluded.push(Exclusion::new(id, candidate.slot(), reason));
        }
    }

    let mut defaults_filled = gate.defaults_filled;
    defaults_filled.sort_by(|left, right| {
        utf16_cmp(left.item_id, right.item_id).then(left.position.cmp(&right.position))
    });
    Admission { items, excluded, defaults_filled }
}

/// Each candidate with the id that the trace knows it by.
fn recorded_ids<'a>(batch: &Batch<'a>) -> impl Iterator<Item = (Cow<'a, str>, Candidate<'a>)> {
    let mut unnamed = 0;
    batch.candidates.iter().map(move |&candidate| {
        let id = candidate.id().map(Cow::from).unwrap_or_else(|| {
            unnamed += 1;
            format!("{}#invalid-{}", batch.producer.id, unnamed - 1).into()
        });
        (id, candidate)
    })
}

struct Gate<'r, 'a> {
    rules: &'r Rules,
    snapshot: &'a Snapshot<'a>,
    repeated_ids: HashSet<&'a str>,
    defaults_filled: Vec<FilledDefault<'a>>,
}

impl<'a> Gate<'_, 'a> {
    /// The admitted item, or the reason that there is none.
    fn judge(
        &mut self,
        batch: &Batch<'a>,
        candidate: Candidate<'a>,
    ) -> Result<Item<'a>, &'static str> {
        let snapshot = self.snapshot;
        let listing = snapshot.route.listing(batch.producer);
        let offer = Offer { candidate, listing };
        if let Some((reason, _)) = self.rules.candidate.iter().find(|(_, check)| check(&offer)) {
            return Err(reason);
        }

        let item = Item::read(candidate, batch.producer, &snapshot.route)
            .map_err(|_| "invalid_structure")?;
        // The rules below read the defaults, so they are traced even if the item is then excluded.
        self.defaults_filled.extend(FilledDefault::all_of(&item));

        let slot_rules = snapshot.route.rules(item.slot);
        let context = Context { snapshot, listing, slot_rules, repeated_ids: &self.repeated_ids };
        match self.rules.item.iter().find(|(_, check)| check(&item, &context)) {
            Some((reason, _)) => Err(reason),
            None => Ok(item),
        }
    }
}
