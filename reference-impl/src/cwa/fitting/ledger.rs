//! Exact token counts, kept up to date as items change form.
//!
//! Rendering and counting the payload after every reduction is quadratic. But each form of each
//! item adds a fixed amount to it, so that amount is measured once and then added or taken away.
//! Tokens themselves do not add up where texts are joined, because an estimate rounds once for the
//! whole. The tokenizer's units do, since every joined text ends in a newline.

use std::iter::once;

use ra_bench_schemas::cwa::Slot;

use crate::cwa::item::{Item, Tier};
use crate::cwa::layout::{Form, Layout};

/// The counts that fitting decides by. Items are indices into the layout, and start out whole.
pub trait Meter {
    fn forms(&self) -> &[Form];
    fn set(&mut self, item: usize, form: Form);
    /// The largest rendering of this form's body, which is what a cap bounds.
    fn body_tokens(&self, item: usize, form: Form) -> u64;
    fn slot_tokens(&self, slot: Slot) -> u64;
    fn payload_tokens(&self) -> u64;
}

/// What one form of one item adds, over all its occurrences.
#[derive(Clone, Copy, Default)]
struct Cost {
    largest_body: u64,
    all_bodies: u64,
    joined_units: u64,
    separate_tokens: u64,
}

pub struct Ledger<'l, 'a> {
    layout: &'l Layout<'a>,
    forms: Vec<Form>,
    /// For each item: its own body, then its variants.
    costs: Vec<Vec<Cost>>,
    slot_tokens: [u64; Slot::ALL.len()],
    joined_units: u64,
    separate_tokens: u64,
}

impl<'l, 'a> Ledger<'l, 'a> {
    pub fn new(layout: &'l Layout<'a>) -> Self {
        let costs_of = |item| {
            let forms = once(Form::Whole).chain(usable_variants(item));
            forms.map(|form| measure(layout, item, form)).collect()
        };
        let mut ledger = Self {
            layout,
            forms: vec![Form::Omitted; layout.items.len()],
            costs: layout.items.iter().map(costs_of).collect(),
            slot_tokens: Default::default(),
            joined_units: 0,
            separate_tokens: 0,
        };
        for item in 0..layout.items.len() {
            ledger.set(item, Form::Whole);
        }
        ledger
    }

    fn cost(&self, item: usize, form: Form) -> Cost {
        match form {
            Form::Whole => self.costs[item][0],
            Form::Variant(index) => self.costs[item][1 + index],
            Form::Omitted => Cost::default(),
        }
    }
}

impl Meter for Ledger<'_, '_> {
    fn forms(&self) -> &[Form] {
        &self.forms
    }

    fn set(&mut self, item: usize, form: Form) {
        let (old, new) = (self.cost(item, self.forms[item]), self.cost(item, form));
        let slot_tokens = &mut self.slot_tokens[self.layout.items[item].slot as usize];
        *slot_tokens = *slot_tokens - old.all_bodies + new.all_bodies;
        self.joined_units = self.joined_units - old.joined_units + new.joined_units;
        self.separate_tokens = self.separate_tokens - old.separate_tokens + new.separate_tokens;
        self.forms[item] = form;
    }

    fn body_tokens(&self, item: usize, form: Form) -> u64 {
        self.cost(item, form).largest_body
    }

    fn slot_tokens(&self, slot: Slot) -> u64 {
        self.slot_tokens[slot as usize]
    }

    fn payload_tokens(&self) -> u64 {
        self.separate_tokens + self.layout.tokenizer.tokens_in(self.joined_units)
    }
}

/// An item of another tier may carry variants, but never takes one.
pub fn usable_variants(item: &Item) -> impl Iterator<Item = Form> + use<> {
    let usable = if item.tier == Tier::Compressible { item.variants.len() } else { 0 };
    (0..usable).map(Form::Variant)
}

fn measure<'a>(layout: &Layout<'a>, item: &Item<'a>, form: Form) -> Cost {
    let mut cost = Cost::default();
    for occurrence in layout.occurrences(item, form) {
        let body = layout.body_tokens(&occurrence);
        cost.largest_body = cost.largest_body.max(body);
        cost.all_bodies += body;
        let text = layout.renderer.text(&occurrence);
        if layout.renderer.joins(occurrence.wrap) {
            cost.joined_units += layout.tokenizer.units(&text);
        } else {
            cost.separate_tokens += layout.tokenizer.count(&text);
        }
    }
    cost
}
