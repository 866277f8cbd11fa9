//! Where the profile puts each item, and the payload that results.

use std::cmp::Ordering;

use ra_bench_schemas::cwa::{Occurrence, Renderer, Slot, Tokenizer, Wrap, utf16_cmp};

use super::item::{Item, Lineage};
use super::snapshot::Snapshot;

/// How an item appears. A slot that is placed twice shows the same form in both places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Whole,
    /// An index into the item's variants.
    Variant(usize),
    Omitted,
}

/// The items that reached fitting, and all that is needed to render any selection of them.
pub struct Layout<'a> {
    pub snapshot: &'a Snapshot<'a>,
    pub items: &'a [Item<'a>],
    pub tokenizer: Tokenizer,
    pub renderer: Renderer,
    placements: Vec<(Slot, Wrap<'a>)>,
}

/// One selection, rendered and counted in full.
pub struct Draft<'a> {
    pub payload: Vec<u8>,
    pub input_tokens: u64,
    /// In placement order.
    pub rows: Vec<Row<'a>>,
}

/// One occurrence in a draft.
pub struct Row<'a> {
    pub item: &'a Item<'a>,
    pub form: Form,
    pub tokens: u64,
    /// What `tokens` would be for the item's own body.
    pub whole_tokens: u64,
}

impl<'a> Layout<'a> {
    pub(super) fn new(
        snapshot: &'a Snapshot<'a>,
        items: &'a [Item<'a>],
        tokenizer: Tokenizer,
        renderer: Renderer,
    ) -> Self {
        let placements = (snapshot.profile.placements.iter())
            .filter_map(|placement| Some((placement.slot, Wrap::parse(placement.wrap)?)))
            .collect();
        Self { snapshot, items, tokenizer, renderer, placements }
    }

    /// Every appearance that `item` would make in this form.
    pub fn occurrences(&self, item: &Item<'a>, form: Form) -> impl Iterator<Item = Occurrence<'a>> {
        let placements = self.placements.iter().filter(|(slot, _)| *slot == item.slot);
        placements.filter_map(move |&(_, wrap)| occurrence(item, form, wrap))
    }

    /// The tokens of the body alone, without its wrapper.
    pub fn body_tokens(&self, occurrence: &Occurrence) -> u64 {
        self.tokenizer.count(&occurrence.rendered_body())
    }

    /// Renders each item in the form that `forms` has at its index.
    pub fn draft(&self, forms: &[Form]) -> Draft<'a> {
        let mut selection: Vec<_> = self.items.iter().zip(forms.iter().copied()).collect();
        selection.retain(|&(_, form)| form != Form::Omitted);
        selection.sort_by(|(left, _), (right, _)| reading_order(left, right));

        let (mut occurrences, mut rows) = (Vec::new(), Vec::new());
        for &(slot, wrap) in &self.placements {
            for &(item, form) in selection.iter().filter(|(item, _)| item.slot == slot) {
                let Some(shown) = occurrence(item, form, wrap) else { continue };
                let tokens = self.body_tokens(&shown);
                let whole_tokens = match form {
                    Form::Whole => tokens,
                    _ => self.body_tokens(&Occurrence { body: item.body, ..shown }),
                };
                rows.push(Row { item, form, tokens, whole_tokens });
                occurrences.push(shown);
            }
        }
        let rendered = self.renderer.render(&occurrences, self.tokenizer);
        Draft { payload: rendered.payload, input_tokens: rendered.input_tokens, rows }
    }
}

impl Draft<'_> {
    /// The slot's size, which its cap and floor bound: every occurrence's body, and no wrappers.
    pub fn slot_tokens(&self, slot: Slot) -> u64 {
        self.rows.iter().filter(|row| row.item.slot == slot).map(|row| row.tokens).sum()
    }
}

fn occurrence<'a>(item: &Item<'a>, form: Form, wrap: Wrap<'a>) -> Option<Occurrence<'a>> {
    let body = match form {
        Form::Whole => item.body,
        Form::Variant(index) => item.variants.get(index)?.body,
        Form::Omitted => return None,
    };
    let generated = item.lineage == Lineage::Generated;
    let conflict = item.surfaced_in;
    Some(Occurrence { slot: item.slot, wrap, id: item.id, body, generated, conflict })
}

/// Within a slot, items go by id, except that history goes by when each turn was said.
fn reading_order(left: &Item, right: &Item) -> Ordering {
    let by_time = match left.slot {
        Slot::History => left.freshness.cmp(&right.freshness),
        _ => Ordering::Equal,
    };
    left.slot.cmp(&right.slot).then(by_time).then_with(|| utf16_cmp(left.id, right.id))
}
