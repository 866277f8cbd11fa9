//! Resolves the conflict groups that the application declared. No body is ever read.

use std::collections::HashMap;

use serde::Serialize;

use super::item::{Authority, ConflictPolicy, Item};
use super::snapshot::{FactPolicy, Group, GroupKind, OnUnresolved, Route, Snapshot};
use super::trace::{Exclusion, exclude};

/// How one group ended, as the trace has it.
#[derive(Serialize)]
pub struct Record<'a> {
    pub group_id: &'a str,
    pub kind: GroupKind,
    pub items: &'a [&'a str],
    pub decided_by: DecidedBy,
    pub resolution: Resolution,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub winner: Option<&'a str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum DecidedBy {
    Authority,
    Policy,
    Freshness,
    Escalated,
    Moot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Resolution {
    Resolved,
    Surfaced,
    ContextRequested,
    Refused,
    Moot,
}

struct Decision<'i, 'a> {
    by: DecidedBy,
    winner: Option<&'a str>,
    losers: Vec<&'i Item<'a>>,
}

/// Removes the losers from `items`, and marks the other members of each group.
pub(super) fn resolve<'a>(
    snapshot: &'a Snapshot<'a>,
    items: &mut Vec<Item<'a>>,
    excluded: &mut Vec<Exclusion<'a>>,
) -> Vec<Record<'a>> {
    let admitted: HashMap<_, _> = items.iter().map(|item| (item.id, item)).collect();
    let mut records = Vec::new();
    let mut rows = Vec::new();
    for group in &snapshot.groups {
        let members: Vec<_> =
            group.items.iter().filter_map(|id| admitted.get(id)).copied().collect();
        records.push(settle(group, &members, &snapshot.route, &mut rows));
    }
    exclude(rows, items, excluded);

    let record_of: HashMap<_, _> = records
        .iter()
        .flat_map(|record| record.items.iter().map(move |&id| (id, record)))
        .collect();
    for item in items {
        if let Some(record) = record_of.get(item.id) {
            item.in_group = true;
            item.surfaced_in =
                (record.resolution == Resolution::Surfaced).then_some(record.group_id);
        }
    }
    records
}

fn settle<'a>(
    group: &'a Group<'a>,
    members: &[&Item<'a>],
    route: &Route,
    rows: &mut Vec<Exclusion<'a>>,
) -> Record<'a> {
    let record = |decided_by, resolution, winner| Record {
        group_id: group.id,
        kind: group.kind,
        items: &group.items,
        decided_by,
        resolution,
        winner,
    };
    if members.len() < 2 {
        return record(DecidedBy::Moot, Resolution::Moot, None);
    }
    let (decision, reason, on_unresolved) = match group.fact.and_then(|key| route.facts.get(key)) {
        Some(policy) => (decide_fact(members, policy), "conflict_lost", policy.on_unresolved),
        None => (decide_instruction(members), "conflict_deferred", route.on_unresolved_instruction),
    };
    match decision.filter(|decision| !decision.losers.iter().any(|loser| loser.is_protected())) {
        Some(Decision { by, winner, losers }) => {
            rows.extend(losers.into_iter().map(|loser| Exclusion::of(loser, reason)));
            record(by, Resolution::Resolved, winner)
        }
        None => record(DecidedBy::Escalated, escalation(on_unresolved), None),
    }
}

fn escalation(action: OnUnresolved) -> Resolution {
    match action {
        OnUnresolved::Surface => Resolution::Surfaced,
        OnUnresolved::RequestContext => Resolution::ContextRequested,
        OnUnresolved::Refuse => Resolution::Refused,
    }
}

/// Only peers, the members at the highest authority that may instruct, can win or lose.
fn decide_instruction<'i, 'a>(members: &[&'i Item<'a>]) -> Option<Decision<'i, 'a>> {
    let peers = [Authority::Governing, Authority::User]
        .into_iter()
        .map(|authority| select(members, |member| member.authority == authority))
        .find(|peers| !peers.is_empty())
        .unwrap_or_default();
    if peers.len() < 2 {
        let winner = peers.first().map(|peer| peer.id);
        return Some(Decision { by: DecidedBy::Authority, winner, losers: Vec::new() });
    }
    let winner = peers.iter().find(|peer| peer.conflict_policy == ConflictPolicy::Governs)?.id;
    let losers = select(&peers, |peer| peer.conflict_policy == ConflictPolicy::Defers);
    let all_others_defer = losers.len() == peers.len() - 1;
    all_others_defer.then_some(Decision { by: DecidedBy::Policy, winner: Some(winner), losers })
}

/// Authority and trust play no part: they do not say which claim is true.
fn decide_fact<'i, 'a>(members: &[&'i Item<'a>], policy: &FactPolicy) -> Option<Decision<'i, 'a>> {
    let in_scope = select(members, |member| member.scope.has_all(&policy.scope));
    let rank = |member: &Item| policy.precedence.get(member.producer.id).copied();
    let best = in_scope.iter().filter_map(|member| rank(member)).min()?;
    let leaders = select(&in_scope, |member| rank(member) == Some(best));
    let (by, winner) = match leaders[..] {
        [leader] => (DecidedBy::Policy, leader.id),
        _ if policy.freshness_tiebreak => (DecidedBy::Freshness, sole_newest(&leaders)?),
        _ => return None,
    };
    Some(Decision { by, winner: Some(winner), losers: select(members, |item| item.id != winner) })
}

fn sole_newest<'a>(items: &[&Item<'a>]) -> Option<&'a str> {
    let latest = items.iter().map(|item| &item.freshness).max()?;
    match select(items, |item| item.freshness == *latest)[..] {
        [newest] => Some(newest.id),
        _ => None,
    }
}

fn select<'i, 'a>(items: &[&'i Item<'a>], keep: impl Fn(&Item) -> bool) -> Vec<&'i Item<'a>> {
    items.iter().copied().filter(|item| keep(item)).collect()
}
