//! The conditions under which a valid snapshot gets no payload. The first that holds is recorded.

use std::collections::HashSet;

use ra_bench_schemas::cwa::Slot;
use serde::Serialize;

use super::Rule;
use super::conflicts::{Record, Resolution};
use super::item::Item;
use super::layout::{Draft, Form, Layout};
use super::snapshot::Snapshot;

/// The assembly before anything is reduced.
pub struct Admitted<'s, 'a> {
    pub layout: &'s Layout<'a>,
    pub conflicts: &'s [Record<'s>],
}

/// The assembly once fitting has done all that it may.
pub struct Fitted<'s, 'a> {
    pub snapshot: &'s Snapshot<'a>,
    pub draft: &'s Draft<'a>,
    pub omitted: &'s [&'s Item<'a>],
}

pub enum Verdict {
    Proceed,
    Refuse(Option<Recovery>),
}

/// What the application could do before it tries again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Recovery {
    RequestContext,
    PrecomputeSummary,
    RetrieveNarrower,
}

pub struct Refusal {
    pub reason: &'static str,
    pub recovery: Option<Recovery>,
}

pub type CheckBeforeFitting = fn(&Admitted) -> Verdict;
pub type CheckAfterFitting = fn(&Fitted) -> Verdict;

pub const BEFORE_FITTING: &[Rule<CheckBeforeFitting>] = &[
    ("required_slot_missing", required_slot_missing),
    ("protected_slot_unplaced", protected_slot_unplaced),
    ("conflict_unresolved", conflict_unresolved),
    ("protected_content_over_budget", protected_content_over_budget),
];

pub const AFTER_FITTING: &[Rule<CheckAfterFitting>] =
    &[("slot_floor_over_budget", slot_floor_over_budget), ("evidence_required", evidence_required)];

pub(super) fn check<Check>(
    rules: &[Rule<Check>],
    run: impl Fn(&Check) -> Verdict,
) -> Result<(), Refusal> {
    rules.iter().try_for_each(|(reason, check)| match run(check) {
        Verdict::Proceed => Ok(()),
        Verdict::Refuse(recovery) => Err(Refusal { reason, recovery }),
    })
}

fn refuse_if(condition: bool) -> Verdict {
    if condition { Verdict::Refuse(None) } else { Verdict::Proceed }
}

fn required_slot_missing(Admitted { layout, .. }: &Admitted) -> Verdict {
    let is_empty = |slot| layout.items.iter().all(|item| item.slot != slot);
    refuse_if(layout.snapshot.route.required_slots().any(is_empty))
}

fn protected_slot_unplaced(Admitted { layout, .. }: &Admitted) -> Verdict {
    let profile = &layout.snapshot.profile;
    refuse_if(layout.items.iter().any(|item| item.is_protected() && !profile.places(item.slot)))
}

fn conflict_unresolved(Admitted { conflicts, .. }: &Admitted) -> Verdict {
    let any = |resolution| conflicts.iter().any(|record| record.resolution == resolution);
    if any(Resolution::Refused) {
        Verdict::Refuse(None)
    } else if any(Resolution::ContextRequested) {
        Verdict::Refuse(Some(Recovery::RequestContext))
    } else {
        Verdict::Proceed
    }
}

fn protected_content_over_budget(Admitted { layout, .. }: &Admitted) -> Verdict {
    let Snapshot { route, budget, .. } = layout.snapshot;
    let form = |item: &Item| if item.is_protected() { Form::Whole } else { Form::Omitted };
    let alone = layout.draft(&layout.items.iter().map(form).collect::<Vec<_>>());

    let exceeds = |tokens, cap: Option<u64>| cap.is_some_and(|cap| tokens > cap);
    let over_slot_cap = |slot| exceeds(alone.slot_tokens(slot), route.rules(slot).max_tokens);
    refuse_if(
        alone.rows.iter().any(|row| exceeds(row.tokens, row.item.token_budget))
            || Slot::ALL.into_iter().any(over_slot_cap)
            || !budget.fits(alone.input_tokens),
    )
}

/// The protected items fit by themselves, so only a floor can have stopped fitting short.
fn slot_floor_over_budget(Fitted { snapshot, draft, .. }: &Fitted) -> Verdict {
    refuse_if(!snapshot.budget.fits(draft.input_tokens))
}

fn evidence_required(Fitted { snapshot, draft, omitted }: &Fitted) -> Verdict {
    let route = &snapshot.route;
    if !route.requires_evidence {
        return Verdict::Proceed;
    }
    // A set, because an item that is placed twice counts once.
    let evidence: HashSet<_> = (draft.rows.iter())
        .filter(|row| row.item.slot.is_evidence())
        .map(|row| (row.item.slot, row.item.id))
        .collect();
    let falls_short = |slot| {
        let included = evidence.iter().filter(|&&(found, _)| found == slot).count() as u64;
        route.rules(slot).min_included.is_some_and(|minimum| included < minimum)
    };
    if !evidence.is_empty() && !Slot::ALL.into_iter().any(falls_short) {
        return Verdict::Proceed;
    }

    let shed: Vec<_> = omitted.iter().filter(|item| item.slot.is_evidence()).collect();
    Verdict::Refuse(Some(if shed.is_empty() {
        Recovery::RequestContext
    } else if shed.iter().any(|item| item.variants.is_empty()) {
        Recovery::PrecomputeSummary
    } else {
        Recovery::RetrieveNarrower
    }))
}
