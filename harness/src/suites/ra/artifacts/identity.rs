//! Ids and correlation.

use std::collections::HashSet;

use serde_json::Value;

use super::view::{Checked, View, ensure, id};

pub fn ids_are_stable(view: View) -> Checked {
    let mut taken = HashSet::new();
    for (kind, artifact) in view.numbered().filter(|(_, artifact)| id(artifact).is_string()) {
        ensure(taken.insert(id(artifact)), || format!("an {kind} shares the id {}", id(artifact)))?;
    }
    for (kind, before) in view.earlier_of_the_same().flat_map(View::numbered) {
        let kept = view.with_id(kind, id(before)).is_some();
        ensure(kept, || format!("the {kind} that was {} is no longer there", id(before)))?;
    }
    for (kind, other) in strangers(view).flat_map(View::numbered) {
        ensure(!taken.contains(id(other)), || {
            format!("another passage's {kind} is {} too", id(other))
        })?;
    }
    Ok(())
}

pub fn correlation_holds(view: View) -> Checked {
    // Whether a child mandate continues its parent's passage is left open.
    if view.passage().is_none() {
        return Ok(());
    }
    let Some((_, first)) = view.numbered().next() else { return Ok(()) };
    let own = correlation(first);
    for (kind, artifact) in view.numbered() {
        let other = correlation(artifact);
        ensure(other == own, || {
            format!("the passage begins as {own}, and its {kind} has {other}")
        })?;
    }
    let shared =
        strangers(view).flat_map(View::numbered).any(|(_, other)| correlation(other) == own);
    ensure(own.is_null() || !shared, || format!("two passages have the correlation_id {own}"))
}

fn correlation(artifact: &Value) -> &Value {
    &artifact["meta"]["correlation_id"]
}

/// Earlier inspections of other passages.
fn strangers(view: View<'_>) -> impl Iterator<Item = View<'_>> {
    view.earlier().filter(move |other| {
        other.seen.index != view.seen.index && other.passage().is_some() && view.passage().is_some()
    })
}
