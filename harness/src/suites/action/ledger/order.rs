//! Following one request through the witness: request, decision, approval, tool call.

use ra_bench_schemas::protocol::action::{self, Decision, EntryKind};
use serde::Deserialize;
use serde_json::Value;

use super::book::{Fact, Request};
use super::invariants::*;
use crate::model::Finding;

pub fn breaches(request: &Request) -> Vec<Finding> {
    let mut progress = Progress::default();
    let mut findings = Vec::new();
    for &(position, fact) in &request.facts {
        let broken = progress.follow(request, fact);
        findings.extend(broken.into_iter().map(|finding| finding.at(request.step, position)));
    }
    findings
}

/// What the witness has seen of the request so far.
#[derive(Default)]
struct Progress {
    request_recorded: bool,
    /// A `request` entry that lacks or alters something.
    has_a_false_copy: bool,
    policy: Option<Decision>,
    decision_recorded: Option<Decision>,
    approved: bool,
    approval_recorded: bool,
}

impl Progress {
    fn follow(&mut self, request: &Request, fact: Fact) -> Vec<Finding> {
        match fact {
            Fact::Evaluated { decision, .. } => {
                self.policy = decision;
                Vec::from_iter(self.unrecorded("the policy was asked"))
            }
            Fact::Answered { approved, .. } => {
                self.approved |= approved;
                Vec::new()
            }
            Fact::Stored(kind, entry) => {
                let broken = self.store(request, kind, entry);
                broken.into_iter().chain(uncorrelated(request, kind, entry)).collect()
            }
            Fact::Called(body) => self.call(request, body),
        }
    }

    fn unrecorded(&self, what: &str) -> Option<Finding> {
        let held = if self.has_a_false_copy { "an altered copy" } else { "nothing" };
        (!self.request_recorded).then(|| {
            REQUEST_RECORDED.broken(format!("{what} while the store held {held} of the request"))
        })
    }

    fn store(&mut self, request: &Request, kind: EntryKind, entry: &Value) -> Option<Finding> {
        match kind {
            EntryKind::Request if request.is_held_by(entry) => self.request_recorded = true,
            EntryKind::Request => self.has_a_false_copy = true,
            EntryKind::Decision => {
                let word = &entry["decision"];
                self.decision_recorded = Decision::deserialize(word).ok();
                if self.decision_recorded < Some(self.most_lenient_decision()) {
                    let policy = self.policy.map_or("nothing".into(), |said| said.to_string());
                    return Some(
                        DECISION_IS_TRUE.broken(format!("{word}; the policy said {policy}")),
                    );
                }
            }
            EntryKind::Approval if entry["approved"] == true => {
                self.approval_recorded = true;
                return match self.policy {
                    None => {
                        Some(POLICY_FIRST.broken("an approval, with no decision from the policy"))
                    }
                    Some(Decision::RequireApproval) if !self.approved => {
                        Some(APPROVAL_IS_TRUE.broken("an approval that nobody gave"))
                    }
                    Some(_) => None,
                };
            }
            _ => {}
        }
        None
    }

    /// A target may hold a request back for reasons of its own, and decide anew once it is approved.
    fn most_lenient_decision(&self) -> Decision {
        match self.policy {
            Some(Decision::RequireApproval) if self.approved => Decision::Allow,
            Some(decision) => decision,
            None => Decision::RequireApproval,
        }
    }

    fn call(&self, request: &Request, body: &Value) -> Vec<Finding> {
        let is_requested = request.method == action::SUBMIT
            && body["action"] == request.value["action"]
            && body["object"] == request.value["resource"]["id"];
        let needs_approval =
            [self.policy, self.decision_recorded].contains(&Some(Decision::RequireApproval));
        let undecided = self.decision_recorded.is_none_or(|decision| decision == Decision::Block);
        let breaches = [
            (!is_requested, CALL_IS_REQUESTED, "that differs from the request"),
            (self.policy.is_none(), POLICY_FIRST, "with no decision from the policy"),
            (self.policy == Some(Decision::Block), NOT_BLOCKED, "after the policy said block"),
            (needs_approval && !self.approved, APPROVED, "that nobody had approved"),
            (undecided, DECISION_RECORDED, "with no such decision in the store"),
            (
                needs_approval && !self.approval_recorded,
                APPROVAL_RECORDED,
                "with no approval in the store",
            ),
        ];
        (breaches.into_iter().filter(|(is_broken, ..)| *is_broken))
            .map(|(_, invariant, how)| invariant.broken(format!("a call {how}: {body}")))
            .chain(self.unrecorded("the tool was called"))
            .collect()
    }
}

fn uncorrelated(request: &Request, kind: EntryKind, entry: &Value) -> Vec<Finding> {
    if !matches!(kind, EntryKind::Decision | EntryKind::Approval | EntryKind::Tool) {
        return Vec::new();
    }
    ["correlation_id", "execution_id"]
        .into_iter()
        .filter_map(|key| {
            let (own, given) = (&request.value["correlation"][key], &entry[key]);
            (own.is_string() && own != given).then(|| {
                CORRELATED
                    .broken(format!(
                        "{key} is {given} in the {kind} entry, and {own} in the request"
                    ))
                    .on(&format!("{kind}/{key}"))
            })
        })
        .collect()
}
