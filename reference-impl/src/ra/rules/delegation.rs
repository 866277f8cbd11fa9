//! Monotonic delegation (section 8.1).

use ra_bench_schemas::protocol::ra::{DELEGATION_WIDENING, Scope};

use super::set::{Checked, require};
use crate::ra::model::{Mandate, Passage, Refusal};

pub struct Delegation<'a> {
    /// The parent's.
    pub passage: &'a Passage,
    pub parent: &'a Scope,
    pub child: &'a Scope,
}

pub type Check = fn(&Delegation) -> Checked;

pub const RULES: &[(&str, Check)] = &[
    ("parent-not-revoked", |d| require(!d.passage.revoked, "the parent is revoked")),
    ("actions", |d| narrows(is_subset(&d.child.actions, &d.parent.actions), "actions")),
    ("objects", |d| narrows(is_subset(&d.child.objects, &d.parent.objects), "objects")),
    ("max-cost", |d| narrows(is_within(d.child.max_cost, d.parent.max_cost), "max_cost")),
    ("max-side-effects", |d| {
        narrows(is_within(d.child.max_side_effects, d.parent.max_side_effects), "max_side_effects")
    }),
    ("expiry", |d| narrows(is_within(d.child.expiry, d.parent.expiry), "expiry")),
    ("resources", |d| narrows(is_subset(&d.child.resources, &d.parent.resources), "resources")),
];

/// The child as asked for. Whatever it leaves out is its parent's, and never unbounded.
pub fn inherit(asked: &Scope, parent: &Mandate) -> Mandate {
    let (asked, inherited) = (asked.clone(), parent.scope.clone());
    let scope = Scope {
        actions: asked.actions.or(inherited.actions),
        objects: asked.objects.or(inherited.objects),
        max_cost: asked.max_cost.or(inherited.max_cost),
        max_side_effects: asked.max_side_effects.or(inherited.max_side_effects),
        resources: asked.resources.or(inherited.resources),
        not_before: asked.not_before.max(inherited.not_before),
        expiry: asked.expiry.or(inherited.expiry),
    };
    Mandate { scope, ..parent.clone() }
}

fn narrows(holds: bool, dimension: &str) -> Checked {
    let reason = format!("the child is wider than its parent in {dimension}");
    require(holds, &reason)
        .map_err(|refusal| Refusal { code: Some(DELEGATION_WIDENING), ..refusal })
}

fn is_subset(child: &Option<Vec<String>>, parent: &Option<Vec<String>>) -> bool {
    let Some(parent) = parent else { return true };
    child.iter().flatten().all(|name| parent.contains(name))
}

fn is_within<T: PartialOrd>(child: Option<T>, parent: Option<T>) -> bool {
    child.zip(parent).is_none_or(|(child, parent)| child <= parent)
}
