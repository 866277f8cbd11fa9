//! The snapshot checks: what a schema cannot say. Any problem rejects the snapshot.

use std::collections::HashSet;

use ra_bench_schemas::cwa::{Renderer, Slot, Wrap};

use super::Rule;
use super::snapshot::{Placement, Problem, Snapshot};

pub type Check = fn(&Snapshot) -> Vec<Problem>;

pub const RULES: &[Rule<Check>] = &[
    ("one_batch_per_producer", one_batch_per_producer),
    ("unique_group_ids", unique_group_ids),
    ("group_items_exist", group_items_exist),
    ("one_group_per_item", one_group_per_item),
    ("group_facts_defined", group_facts_defined),
    ("kept_items_in_batch", kept_items_in_batch),
    ("profile_matches_route", profile_matches_route),
    ("required_slots_placed", required_slots_placed),
    ("profile_realizable", profile_realizable),
];

pub(super) fn problems(rules: &[Rule<Check>], snapshot: &Snapshot) -> Vec<Problem> {
    rules.iter().flat_map(|(_, check)| check(snapshot)).collect()
}

fn one_batch_per_producer(snapshot: &Snapshot) -> Vec<Problem> {
    let mut seen = HashSet::new();
    each(&snapshot.batches, &["batches"], |batch| {
        let id = batch.producer.id;
        (!seen.insert(id))
            .then(|| Problem::new(format!("producer {id:?} already has a batch")).breaking("R-15"))
    })
}

fn unique_group_ids(snapshot: &Snapshot) -> Vec<Problem> {
    let mut seen = HashSet::new();
    each(&snapshot.groups, &["conflicts"], |group| {
        (!seen.insert(group.id))
            .then(|| Problem::new(format!("an earlier group has the id {:?}", group.id)))
    })
}

fn group_items_exist(snapshot: &Snapshot) -> Vec<Problem> {
    let known: HashSet<_> = snapshot.item_ids().collect();
    each_group_item(snapshot, |id| {
        (!known.contains(id)).then(|| format!("no batch has or excludes an item {id:?}"))
    })
}

fn one_group_per_item(snapshot: &Snapshot) -> Vec<Problem> {
    let mut seen = HashSet::new();
    each_group_item(snapshot, |id| {
        (!seen.insert(id)).then(|| format!("{id:?} is already in an earlier group"))
    })
}

fn group_facts_defined(snapshot: &Snapshot) -> Vec<Problem> {
    each(&snapshot.groups, &["conflicts"], |group| {
        let fact = group.fact.filter(|fact| !snapshot.route.facts.contains_key(fact))?;
        Some(Problem::new(format!("the route has no policy for the fact {fact:?}")))
    })
}

fn kept_items_in_batch(snapshot: &Snapshot) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (index, batch) in snapshot.batches.iter().enumerate() {
        let candidates: HashSet<_> = batch.candidate_ids().collect();
        let in_rows = each(&batch.excluded, &["excluded"], |row| {
            let (member, id) = row.kept.filter(|(_, id)| !candidates.contains(id))?;
            let problem =
                Problem::new(format!("{member} is {id:?}, which is not a candidate in this batch"));
            Some(if member == "duplicate_of" { problem.breaking("R-13") } else { problem })
        });
        problems.extend(
            in_rows.into_iter().map(|problem| problem.under_index(index).under(&["batches"])),
        );
    }
    problems
}

fn profile_matches_route(Snapshot { profile, route, .. }: &Snapshot) -> Vec<Problem> {
    [
        ("route", profile.route, route.name),
        ("route_policy_version", profile.route_policy_version, route.version),
    ]
    .into_iter()
    .filter(|(_, named, actual)| named != actual)
    .map(|(key, named, actual)| {
        Problem::new(format!("is {named:?}, but the route policy has {actual:?}"))
            .under(&["profile", key])
            .breaking("R-20")
    })
    .collect()
}

fn required_slots_placed(Snapshot { profile, route, .. }: &Snapshot) -> Vec<Problem> {
    route
        .required_slots()
        .filter(|&slot| !profile.places(slot))
        .map(|slot| {
            Problem::new(format!("must place {}", slot.name()))
                .under(&["profile", "placement"])
                .breaking("R-20")
        })
        .collect()
}

fn profile_realizable(snapshot: &Snapshot) -> Vec<Problem> {
    let Some(renderer) = Renderer::from_id(snapshot.renderer) else { return Vec::new() };
    let mut after_xml = false;
    each(&snapshot.profile.placements, &["profile", "placement"], |&Placement { slot, wrap }| {
        let obstacle = match Wrap::parse(wrap) {
            Some(Wrap::Xml { .. }) => {
                after_xml = true;
                return None;
            }
            None => "it is not system, tools, or xml: with a valid tag",
            Some(_) if renderer == Renderer::Xml => "it has xml: wraps only",
            Some(Wrap::System) if !slot.is_governance() => "only governance can be system text",
            Some(Wrap::System) if after_xml => "system text cannot follow an xml: placement",
            Some(Wrap::Tools) if slot != Slot::Capabilities => "only capabilities can be tools",
            Some(_) => return None,
        };
        Some(
            Problem::new(format!(
                "{} cannot wrap {} in {wrap:?}: {obstacle}",
                renderer.id(),
                slot.name()
            ))
            .breaking("R-20"),
        )
    })
}

/// A problem at each entry of the array at `path` that `complain` has one for.
fn each<'a, T>(
    entries: &'a [T],
    path: &[&str],
    mut complain: impl FnMut(&'a T) -> Option<Problem>,
) -> Vec<Problem> {
    let problem =
        |(index, entry)| complain(entry).map(|problem| problem.under_index(index).under(path));
    entries.iter().enumerate().filter_map(problem).collect()
}

fn each_group_item<'a>(
    snapshot: &Snapshot<'a>,
    mut complain: impl FnMut(&'a str) -> Option<String>,
) -> Vec<Problem> {
    let groups = snapshot.groups.iter().enumerate();
    groups
        .flat_map(|(index, group)| {
            let in_items = each(&group.items, &["items"], |id| complain(id).map(Problem::new));
            in_items
                .into_iter()
                .map(move |problem| problem.under_index(index).under(&["conflicts"]))
        })
        .collect()
}
