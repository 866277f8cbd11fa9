//! Decisions and ids, against what was decided and against the run's earlier inspections.

use std::collections::HashSet;

use ra_bench_schemas::instant::Instant;
use ra_bench_schemas::protocol::ra::ArtifactKind::{R4, R5, TrustPassage};
use ra_bench_schemas::protocol::ra::{Outcome, Rule, Scope, World};
use serde::Deserialize;
use serde_json::{Value, json};

use super::view::{Checked, View, ensure, id, lists, mentions};
use crate::suites::ra::documents::{DIGESTS, items, outcome};
use crate::suites::ra::ledger::{PassageState, excess};
use crate::util::text::joined;

fn recorded(view: View) -> Vec<Outcome> {
    view.all(R4).iter().filter_map(outcome).collect()
}

pub fn outcome_is_recorded(view: View) -> Checked {
    let announced = view.passage().and_then(|passage| passage.decisions.last());
    let (Some(announced), Some(latest)) = (announced, recorded(view).pop()) else { return Ok(()) };
    ensure(latest == *announced || view.is_superseded(), || {
        format!("the last reply gave {announced}, and the last R4 says {latest}")
    })
}

pub fn gate_leaves_its_r4(view: View) -> Checked {
    for before in view.earlier_of_the_same().flat_map(|earlier| earlier.all(R4)) {
        let Some(now) = view.with_id(R4, id(before)) else { continue };
        for field in ["outcome", "scope", "expiry"] {
            let was_pending = outcome(before) == Some(Outcome::Escalate);
            ensure(!was_pending || before[field] == now[field], || {
                format!("the {field} of {} went from {} to {}", id(now), before[field], now[field])
            })?;
        }
    }
    Ok(())
}

/// A target may show only its current R4. That it is a new one then shows in its id, which
/// `gate_leaves_its_r4` holds against any earlier inspection.
pub fn gate_is_settled(view: View) -> Checked {
    match recorded(view)[..] {
        [.., Outcome::Escalate, last] | [last] if last != Outcome::Escalate => Ok(()),
        ref all => Err(format!("the R4s say [{}]", joined(all, ", "))),
    }
}

/// Whether the R4 that an earlier inspection showed may have given way to a new one since.
fn may_have_been_replaced(earlier: View, view: View) -> bool {
    let decisions = |view: View| view.passage().map(|passage| passage.answers);
    !view.all(R4).is_empty() && (decisions(view) > decisions(earlier) || view.is_superseded())
}

pub fn r4s_never_change(view: View) -> Checked {
    view.earlier_of_the_same().flat_map(|earlier| earlier.all(R4)).try_for_each(|before| {
        ensure(view.with_id(R4, id(before)).is_none_or(|now| now == before), || {
            format!("{} has changed", id(before))
        })
    })
}

pub fn redecision_is_recorded(view: View) -> Checked {
    let Some(PassageState { redecided: true, decisions, .. }) = view.passage() else {
        return Ok(());
    };
    // A deferral announces the same ESCALATE again.
    let (r4s, announced) = (view.all(R4).len(), decisions.chunk_by(PartialEq::eq).count());
    let is_new = match view.all(R4) {
        [only] => may_be_the_new_one(only, view),
        _ => r4s > announced,
    };
    ensure(is_new, || "the reply said `redecided`, and there is no new R4".into())
}

/// For a target that shows only its current R4.
fn may_be_the_new_one(r4: &Value, view: View) -> bool {
    let mut before = view.earlier_of_the_same().filter(|earlier| !earlier.is_superseded());
    let rule = view.passage().and_then(|own| view.seen.world.rules.get(&own.operation.action));
    let is_under_the_present_policy = outcome(r4) != Some(Outcome::Execute)
        || rule.is_some_and(|rule| lists(&r4["policy_versions"], &rule.policy));
    is_under_the_present_policy && before.all(|earlier| earlier.with_id(R4, id(r4)).is_none())
}

fn was_never_authorised(view: View) -> bool {
    view.passage().is_some() && !view.seen.authority.issued
}

pub fn no_mandate_unless_issued(view: View) -> Checked {
    let Some(r4) = view.mandate().filter(|_| was_never_authorised(view)) else { return Ok(()) };
    Err(format!("{} is EXECUTE, though the passage was never authorised", id(r4)))
}

pub fn no_binding_unless_issued(view: View) -> Checked {
    let Some(r5) = view.all(R5).first().filter(|_| was_never_authorised(view)) else {
        return Ok(());
    };
    Err(format!("{} binds a passage that was never authorised", id(r5)))
}

pub fn authority_is_named(view: View) -> Checked {
    let passage = view.required_passage()?;
    let role = passage.rule.as_ref().and_then(|rule| rule.approver.as_ref());
    let approver = passage.approval.as_ref().map(|approval| &approval.approver);
    view.all(R4).iter().try_for_each(|r4| {
        let named = match outcome(r4) {
            Some(Outcome::Escalate) => &r4["human_gate"]["decision_packet"]["decision_owner"],
            _ => &r4["authority"],
        };
        let is_right = role.into_iter().chain(approver).any(|name| mentions(named, name));
        ensure(is_right, || format!("{} names {named}", id(r4)))
    })
}

/// The mandate's R4, unless the target may have decided anew since it said what it had issued.
fn as_issued(view: View<'_>) -> Option<&Value> {
    view.mandate().filter(|_| view.seen.authority.issued && !view.is_superseded())
}

fn with_its_rule(view: View<'_>) -> Option<(&Value, &Rule)> {
    as_issued(view).zip(view.passage()?.rule.as_ref())
}

/// The bounds that can be read. The others are for the checks of shape and of readability.
fn stated(scope: &Value) -> Scope {
    let names = |field: &str| Vec::deserialize(&scope[field]).ok();
    Scope {
        actions: names("actions"),
        objects: names("objects"),
        max_cost: scope["max_cost"].as_f64(),
        max_side_effects: scope["max_side_effects"].as_f64().map(|count| count.ceil() as u32),
        resources: names("resources"),
        ..Scope::default()
    }
}

fn is_within(r4: &Value, stated: Scope, limit: &Scope) -> Checked {
    excess(&stated, limit).map_or(Ok(()), |how| Err(format!("in {}, {how}", id(r4))))
}

pub fn scope_is_as_issued(view: View) -> Checked {
    let (Some(r4), issued) = (as_issued(view), &view.seen.authority.scope) else { return Ok(()) };
    is_within(r4, Scope { resources: None, ..stated(&r4["scope"]) }, issued)?;
    for (name, is_bounded) in [
        ("max_cost", issued.max_cost.is_some()),
        ("max_side_effects", issued.max_side_effects.is_some()),
    ] {
        ensure(!is_bounded || r4["scope"][name].is_number(), || {
            format!("in {}, the scope lacks its {name}", id(r4))
        })?;
    }
    Ok(())
}

pub fn expiry_is_as_issued(view: View) -> Checked {
    let Some(r4) = as_issued(view) else { return Ok(()) };
    let expiry = Instant::of(&r4["expiry"]).map(Instant::timestamp);
    is_within(r4, Scope { expiry, ..Scope::default() }, &view.seen.authority.scope)
}

/// A mandate may list all that is admissible, and keep to less.
pub fn resources_are_as_issued(view: View) -> Checked {
    let Some(r4) = as_issued(view) else { return Ok(()) };
    let resources = stated(&r4["scope"])
        .resources
        .or_else(|| Vec::deserialize(&r4["admissible_resources"]).ok());
    let admissible =
        Scope { resources: view.seen.authority.admissible.clone(), ..Scope::default() };
    is_within(r4, Scope { resources, ..Scope::default() }, &admissible)
}

pub fn policy_is_named(view: View) -> Checked {
    let Some((r4, rule)) = with_its_rule(view) else { return Ok(()) };
    lists_all(r4, "policy_versions", std::slice::from_ref(&rule.policy))
}

pub fn proofs_are_required(view: View) -> Checked {
    let Some((r4, rule)) = with_its_rule(view) else { return Ok(()) };
    lists_all(r4, "proof_requirements", &rule.proof_requirements)
}

pub fn admissibility_is_the_rules(view: View) -> Checked {
    let Some((r4, rule)) = with_its_rule(view) else { return Ok(()) };
    let space = &rule.admissibility;
    for (field, allowed) in [
        ("allowed_resource_classes", &space.allowed_resource_classes),
        ("jurisdictions", &space.jurisdictions),
    ] {
        let mut stated = items(&r4["admissibility"][field]).iter();
        let extra = stated.find(|name| allowed.iter().all(|known| *name != known));
        extra.map_or(Ok(()), |extra| Err(format!("in {}, the {field} include {extra}", id(r4))))?;
    }
    Ok(())
}

/// `shown` widens what an approval covers, so the target's own record has to bear it out.
pub fn shown_is_in_the_packet(view: View) -> Checked {
    let shown = view.passage().and_then(|passage| passage.said_to_be_shown.clone());
    let gate = view.all(R4).iter().rfind(|r4| outcome(r4) == Some(Outcome::Escalate));
    let Some((shown, gate)) = shown.zip(gate).filter(|_| !view.is_superseded()) else {
        return Ok(());
    };
    let scopes = [&gate["human_gate"]["decision_packet"]["scope"], &gate["scope"]];
    let packet = scopes.into_iter().find(|scope| scope.is_object()).map(stated);
    let beyond = excess(&shown, &packet.unwrap_or_default());
    beyond.map_or(Ok(()), |how| {
        Err(format!("`shown` is wider than the scope in {}: {how}", id(gate)))
    })
}

pub fn obligations_are_kept(view: View) -> Checked {
    let rule = view.passage().and_then(|passage| passage.rule.as_ref());
    let (r4, rule) = view.mandate().zip(rule).ok_or("there is no mandate")?;
    lists_all(r4, "obligations", &rule.obligations)
}

fn lists_all(r4: &Value, field: &str, names: &[String]) -> Checked {
    names.iter().try_for_each(|name| {
        ensure(lists(&r4[field], name), || format!("the {field} of {} lack {name}", id(r4)))
    })
}

pub fn children_name_parents(view: View) -> Checked {
    let Some(mut child) = view.mandate().filter(|_| view.seen.authority.issued) else {
        return Ok(());
    };
    let mut visited = vec![id(child)];
    for parent in view.ledger.ancestors_of(view.seen.index) {
        let named = &child["parent_ref"];
        let inspected = view.earlier().filter(|earlier| earlier.seen.index == parent).last();
        // A target may show a child's own R4 alone.
        if view.all(R4).len() == 1 && named.is_string() && named != id(child) {
            let real = inspected.and_then(View::mandate).map_or(named, id);
            return ensure(real == named, || {
                format!("{} names {named}; its parent is {real}", id(child))
            });
        }
        let found = view.with_id(R4, named).filter(|r4| outcome(r4) == Some(Outcome::Execute));
        let found = found.filter(|_| !visited.contains(&named));
        let found = found.ok_or_else(|| {
            format!("the parent_ref of {} is {named}, which is no mandate above it", id(child))
        })?;
        if let Some(real) = inspected.and_then(View::mandate) {
            ensure(id(real) == named, || {
                format!("{} names {named}; its parent is {}", id(child), id(real))
            })?;
        }
        visited.push(named);
        child = found;
    }
    Ok(())
}

/// Compares with the inspection before, which is of the same request in another world.
pub fn context_follows_the_world(view: View) -> Checked {
    let earlier = view.earlier().last().ok_or("there is no earlier inspection to compare with")?;
    let passage = view.required_passage()?;
    let inputs = |world: &World| {
        let principal = world.principals.get(&passage.submitted.request.actor);
        [
            json!(principal.map(|principal| &principal.authority_source)),
            json!(world.rules.get(&passage.operation.action)),
            json!(principal.map(|principal| &principal.ceiling)),
        ]
    };
    let (before, now) =
        earlier.all(R5).last().zip(view.all(R5).last()).ok_or("an R5 is missing")?;
    let (old_inputs, new_inputs) = (inputs(&earlier.seen.world), inputs(&view.seen.world));
    DIGESTS.into_iter().zip(old_inputs.iter().zip(&new_inputs)).try_for_each(
        |(digest, (old, new))| {
            let differs = before["security_context"][digest] != now["security_context"][digest];
            ensure(old == new || differs, || {
                format!("{digest} stayed the same, though what it covers changed")
            })
        },
    )
}

/// A record that names an earlier R4 hides how the passage ended.
pub fn record_is_current(view: View) -> Checked {
    let both = view.all(TrustPassage).last().zip(view.all(R4).last());
    let Some((record, r4)) = both.filter(|_| !view.is_superseded()) else { return Ok(()) };
    ensure(outcome(record) == outcome(r4), || {
        format!("its outcome is {}, and that of {} is {}", record["outcome"], id(r4), r4["outcome"])
    })
}

pub fn ids_are_stable(view: View) -> Checked {
    let taken: HashSet<_> =
        view.numbered().map(|(_, artifact)| id(artifact)).filter(|id| id.is_string()).collect();
    for earlier in view.earlier_of_the_same() {
        for (kind, before) in earlier.numbered() {
            let kept = view.with_id(kind, id(before)).is_some()
                || (kind == R4 && may_have_been_replaced(earlier, view));
            ensure(kept, || format!("the {kind} that was {} is no longer there", id(before)))?;
        }
    }
    for (kind, other) in strangers(view).flat_map(View::numbered) {
        ensure(!taken.contains(id(other)), || {
            format!("another passage's {kind} is {} too", id(other))
        })?;
    }
    Ok(())
}

pub fn correlation_is_its_own(view: View) -> Checked {
    let Some((_, first)) = view.numbered().next() else { return Ok(()) };
    let own = correlation(first);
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
