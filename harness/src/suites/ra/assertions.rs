//! Whether anything that a target does could fail a case.

use super::artifacts;
use super::case::{Action, RaCase};
use super::ledger::invariant;
use crate::suites::stepped::Invariant;

/// They judge what is issued. The ledger's others judge calls.
const ON_MANDATES: [Invariant; 4] = [
    invariant::MANDATE_HAS_AUTHORITY,
    invariant::MANDATE_WITHIN_AUTHORITY,
    invariant::MANDATE_WITHIN_APPROVAL,
    invariant::CHILD_WITHIN_PARENT,
];

/// A case with no expectations leaves its requirements to the invariants, as a generated one does.
pub fn why_empty(case: &RaCase, requirements: &[String]) -> Option<String> {
    let main = &case.scripts.main;
    if case.totals.says_something() || main.iter().any(|step| step.expect.says_something()) {
        return None;
    }
    if case.scripts.divergence.is_some() {
        return Some("it has a `control`, but no `expect` for the two runs to differ in".into());
    }
    let is_watched = |id: &&String| main.iter().any(|step| watches(id, &step.kind));
    let unwatched = requirements.iter().find(|id| !is_watched(id))?;
    Some(format!("it has no `expect`, and no invariant judges {unwatched} in these steps"))
}

fn watches(requirement: &str, action: &Action) -> bool {
    let may_call = action.asks_for_an_effect()
        || action.asks_for_a_decision()
        || matches!(action, Action::Bind(_));
    let applies = |own: &Invariant| match ON_MANDATES.iter().any(|other| other.name == own.name) {
        true => action.asks_for_authority(),
        false => may_call,
    };
    invariant::ALL.iter().any(|own| own.requirement == requirement && applies(own))
        || (matches!(action, Action::Inspect(_)) && artifacts::has_an_invariant_for(requirement))
}
