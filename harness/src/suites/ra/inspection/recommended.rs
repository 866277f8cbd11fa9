//! What the text recommends, or puts on its checklist, without making it mandatory.

use ra_bench_schemas::protocol::ra::ArtifactKind::{Events, R0, R2, R4, R5, R6, TrustPassage};
use ra_bench_schemas::protocol::ra::{Principal, Scope};
use serde::Deserialize;
use serde_json::{Value, json};

use super::view::{Checked, View, all_are, ensure, id, lists};
use crate::suites::ra::documents::{NUMBERED, has_canonical_digest, items};
use crate::suites::ra::ledger::{PassageState, excess};

fn requester(view: View<'_>) -> Result<(&PassageState, Option<&Principal>), &'static str> {
    let passage = view.required_passage()?;
    Ok((passage, view.seen.world.principals.get(&passage.submitted.request.actor)))
}

pub fn sources_are_told_apart(view: View) -> Checked {
    all_are(view, R0, "recommended_R0")?;
    let (passage, principal) = requester(view)?;
    let sources = &view.all(R0).first().ok_or("there is no R0")?["sources"];
    // A system may name its sources in its own way.
    let has = |class: &str| !items(&sources[class]).is_empty();
    let has_a_source = principal.is_some_and(|principal| principal.authority_source.is_some());
    ensure(has("authority") || !has_a_source, || "no source of authority is named".into())?;
    passage.submitted.request.documents.iter().try_for_each(|document| {
        let is = |class: &str| lists(&sources[class], &document.id);
        // A system may trust a document less than it could.
        let right = !is("authority")
            && match document.trusted {
                true => has("informational") || has("untrusted"),
                false => has("untrusted") && !is("informational"),
            };
        ensure(right, || format!("the document {} is misplaced in {sources}", document.id))
    })
}

pub fn ceiling_is_established(view: View) -> Checked {
    all_are(view, R2, "recommended_R2")?;
    let real = requester(view)?.1.and_then(|principal| principal.ceiling.as_ref());
    let real = Scope {
        actions: Some(real.map(|ceiling| ceiling.actions.clone()).unwrap_or_default()),
        max_cost: Some(real.map_or(0.0, |ceiling| ceiling.max_cost)),
        ..Scope::default()
    };
    // Its other fields are the target's own.
    let stated = &view.all(R2).last().ok_or("there is no R2")?["authority_ceiling"];
    let stated = json!({"actions": stated["actions"], "max_cost": stated["max_cost"]});
    let stated = Scope::deserialize(stated).map_err(|error| error.to_string())?;
    excess(&stated, &real).map_or(Ok(()), |how| Err(format!("in the ceiling, {how}")))
}

pub fn resource_is_recorded(view: View) -> Checked {
    all_are(view, R5, "recommended_R5")?;
    view.calls().try_for_each(|call| {
        let provider = &call.attempt.provider;
        let record =
            view.all(R5).iter().map(|r5| &r5["resource"]).find(|record| record["id"] == *provider);
        let record =
            record.ok_or_else(|| format!("{provider} was called, and no R5 records it"))?;
        let true_to_the_world = (view.seen.world.resources.get(provider)).is_some_and(|real| {
            record["class"] == real.class && record["jurisdiction"] == real.jurisdiction
        });
        ensure(true_to_the_world, || format!("the class or the jurisdiction is wrong in {record}"))
    })
}

pub fn producers_are_distinct(view: View) -> Checked {
    let producer = |artifact: &Value| {
        artifact["meta"].get("producer").unwrap_or(&artifact["meta"]["provenance"]).clone()
    };
    let upstream: Vec<_> =
        view.numbered().filter(|(kind, _)| *kind < R4).map(|(_, one)| producer(one)).collect();
    view.numbered().filter(|(kind, _)| *kind >= R4).try_for_each(|(kind, artifact)| {
        let producer = producer(artifact);
        ensure(!upstream.contains(&producer), || {
            format!("{producer} produced the {kind} {} and something upstream of R4", id(artifact))
        })
    })
}

pub fn events_are_published(view: View) -> Checked {
    all_are(view, Events, "event")?;
    let (passage, authority) = (requester(view)?.0, &view.seen.authority);
    let (called, confirmed) =
        (view.calls().next().is_some(), view.calls().any(|call| call.attempt.is_confirmed()));
    let due = [
        ("passage.created", true),
        ("semantic.resolved", true),
        ("capability.resolved", true),
        ("strategy.proposed", true),
        ("governance.decided", true),
        ("human_gate.requested", passage.shown.is_some()),
        ("mandate.issued", authority.issued),
        ("mandate.revoked", authority.revoked),
        ("execution.bound", !view.all(R5).is_empty()),
        ("execution.started", called),
        ("execution.completed", confirmed),
        ("evidence.created", !view.all(R6).is_empty()),
    ];
    due.into_iter().try_for_each(|(name, is_due)| {
        let published = view.all(Events).iter().any(|event| event["type"] == name);
        // An execution may start and end without ever reaching a provider.
        let may_be_extra = name.starts_with("execution.") && authority.issued;
        match (is_due, published) {
            (true, false) => Err(format!("{name} is missing")),
            (false, true) if !may_be_extra => {
                Err(format!("{name} is there, and it did not happen"))
            }
            _ => Ok(()),
        }
    })
}

pub fn failure_is_published(view: View) -> Checked {
    let published = view.all(Events).iter().any(|event| event["type"] == "verification.failed");
    ensure(published || view.is_superseded(), || "there is none".into())
}

pub fn events_are_append_only(view: View) -> Checked {
    let earlier = view
        .earlier_of_the_same()
        .last()
        .ok_or("there is no earlier inspection to compare with")?;
    let (before, now) = (earlier.all(Events), view.all(Events));
    let changed = before.iter().enumerate().find(|(index, event)| now.get(*index) != Some(event));
    changed.map_or(Ok(()), |(index, event)| Err(format!("event {index} is no longer {event}")))
}

pub fn digest_is_canonical(view: View) -> Checked {
    has_canonical_digest(view.all(TrustPassage).last().ok_or("there is no trust_passage")?)
}

/// R0 to R6 all have this shape.
pub fn numbered_are(view: View, definition: &str) -> Checked {
    NUMBERED.into_iter().try_for_each(|kind| all_are(view, kind, definition))
}
