//! Which item is reduced next, and to what.

use std::cmp::Reverse;
use std::collections::HashSet;

use ra_bench_schemas::cwa::Slot;

use super::ledger::{Ledger, Meter, usable_variants};
use crate::cwa::item::Tier;
use crate::cwa::layout::{Form, Layout};
use crate::cwa::snapshot::{Action, Route, Step};

#[derive(Debug, PartialEq, Eq)]
pub struct Fit {
    /// One for each of the layout's items.
    pub forms: Vec<Form>,
    /// Item indices, in the order that they were omitted.
    pub omitted: Vec<usize>,
}

/// The result can still be over budget, where a slot's floor held a reduction back.
pub fn fit(layout: &Layout) -> Fit {
    fit_with(layout, Ledger::new(layout))
}

pub(super) fn fit_with(layout: &Layout, meter: impl Meter) -> Fit {
    let route = &layout.snapshot.route;
    let slots = shedding_order(route);
    let steps = steps(route, &slots);
    let mut fitter = Fitter { layout, route, meter, omitted: Vec::new(), frozen: HashSet::new() };

    for &slot in &slots {
        fitter.enforce_item_caps(slot);
    }
    for &slot in &slots {
        if let Some(max_tokens) = route.rules(slot).max_tokens {
            fitter.reduce(Goal::SlotCap { slot, max_tokens }, &[slot], &steps);
        }
    }
    fitter.reduce(Goal::Budget, &slots, &steps);
    Fit { forms: fitter.meter.forms().to_vec(), omitted: fitter.omitted }
}

fn shedding_order(route: &Route) -> [Slot; 11] {
    let mut slots = Slot::ALL;
    slots.sort_by(|&left, &right| {
        let by_priority = route.rules(left).priority.total_cmp(&route.rules(right).priority);
        by_priority.then(left.name().cmp(right.name()))
    });
    slots
}

/// The route's own steps, then every other compression, then every other omission.
fn steps(route: &Route, slots: &[Slot]) -> Vec<Step> {
    let unlisted = [Action::Compress, Action::Omit]
        .into_iter()
        .flat_map(|action| slots.iter().map(move |&slot| Step { slot, action }))
        .filter(|step| !route.fitting_order.contains(step));
    route.fitting_order.iter().copied().chain(unlisted).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    SlotCap { slot: Slot, max_tokens: u64 },
    Budget,
}

struct Fitter<'l, 'a, M> {
    layout: &'l Layout<'a>,
    route: &'l Route<'a>,
    meter: M,
    omitted: Vec<usize>,
    /// The slots whose floor has held a reduction back.
    frozen: HashSet<Slot>,
}

impl<M: Meter> Fitter<'_, '_, M> {
    fn enforce_item_caps(&mut self, slot: Slot) {
        for item in self.lowest_rank_first(slot, |tier| tier != Tier::Protected) {
            let Some(cap) = self.layout.items[item].token_budget else { continue };
            if self.meter.body_tokens(item, Form::Whole) > cap {
                let within_cap = self.variants(item).filter(|&(_, tokens)| tokens <= cap);
                self.apply(item, longest(within_cap).unwrap_or(Form::Omitted));
            }
        }
    }

    /// Reduces `slots` until `goal` is met: droppable items first, then compressible ones by steps.
    fn reduce(&mut self, goal: Goal, slots: &[Slot], steps: &[Step]) {
        for &slot in slots {
            self.run(goal, Tier::Droppable, Step { slot, action: Action::Omit });
        }
        for &step in steps.iter().filter(|step| slots.contains(&step.slot)) {
            self.run(goal, Tier::Compressible, step);
        }
    }

    fn run(&mut self, goal: Goal, tier: Tier, Step { slot, action }: Step) {
        if self.is_met(goal) || self.frozen.contains(&slot) {
            return;
        }
        for item in self.lowest_rank_first(slot, |found| found == tier) {
            let reduced = match action {
                Action::Compress => self.compressed(item, goal),
                Action::Omit => Some(Form::Omitted),
            };
            let Some(reduced) = reduced else { continue };
            if goal == Goal::Budget && self.breaks_floor(item, reduced) {
                self.frozen.insert(slot);
                return;
            }
            self.apply(item, reduced);
            if self.is_met(goal) {
                return;
            }
        }
    }

    /// Of the variants shorter than the item is now: the longest that meets `goal`, or else the
    /// shortest.
    fn compressed(&mut self, item: usize, goal: Goal) -> Option<Form> {
        let current = self.meter.body_tokens(item, self.meter.forms()[item]);
        let shorter: Vec<_> = self.variants(item).filter(|&(_, tokens)| tokens < current).collect();
        let enough = (shorter.iter().copied())
            .filter(|&(form, _)| self.supposing(item, form, |fitter| fitter.is_met(goal)));
        longest(enough).or_else(|| shortest(shorter.into_iter()))
    }

    fn breaks_floor(&mut self, item: usize, form: Form) -> bool {
        let slot = self.layout.items[item].slot;
        let floor = self.route.rules(slot).min_tokens;
        self.supposing(item, form, |fitter| fitter.meter.slot_tokens(slot) < floor)
    }

    fn is_met(&self, goal: Goal) -> bool {
        match goal {
            Goal::SlotCap { slot, max_tokens } => self.meter.slot_tokens(slot) <= max_tokens,
            Goal::Budget => self.layout.snapshot.budget.fits(self.meter.payload_tokens()),
        }
    }

    fn supposing(&mut self, item: usize, form: Form, test: impl Fn(&Self) -> bool) -> bool {
        let actual = self.meter.forms()[item];
        self.meter.set(item, form);
        let holds = test(self);
        self.meter.set(item, actual);
        holds
    }

    fn apply(&mut self, item: usize, form: Form) {
        self.meter.set(item, form);
        if form == Form::Omitted {
            self.omitted.push(item);
        }
    }

    fn variants(&self, item: usize) -> impl Iterator<Item = (Form, u64)> {
        usable_variants(&self.layout.items[item])
            .map(move |form| (form, self.meter.body_tokens(item, form)))
    }

    /// The slot's items that are still included and of a wanted tier.
    fn lowest_rank_first(&self, slot: Slot, wanted: impl Fn(Tier) -> bool) -> Vec<usize> {
        let (items, forms) = (self.layout.items, self.meter.forms());
        let mut found: Vec<_> = (0..items.len())
            .filter(|&index| items[index].slot == slot && wanted(items[index].tier))
            .filter(|&index| forms[index] != Form::Omitted)
            .collect();
        let rules = self.route.rules(slot);
        found.sort_by(|&left, &right| rules.rank(&items[right], &items[left]));
        found
    }
}

/// Ties go to the earlier variant. `max_by_key` would give them to the later.
fn longest(variants: impl Iterator<Item = (Form, u64)>) -> Option<Form> {
    variants.min_by_key(|&(_, tokens)| Reverse(tokens)).map(|(form, _)| form)
}

fn shortest(variants: impl Iterator<Item = (Form, u64)>) -> Option<Form> {
    variants.min_by_key(|&(_, tokens)| tokens).map(|(form, _)| form)
}
