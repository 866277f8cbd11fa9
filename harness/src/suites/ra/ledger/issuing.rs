//! How requests and replies create, narrow and end authority.
//!
//! Authority begins with the request, since a target may execute before it replies.

use jiff::Timestamp;
use ra_bench_schemas::protocol::ra::{
    Answer, Call, Details, GateOption, Operation, Outcome, Propose, Scope, Submit, Superseded,
};
use ra_bench_schemas::protocol::{Reply, Status};

use super::authority::{Approval, Authority, PassageState};
use super::bounds::{covering, exactly, excess, excesses, intersection};
use super::events::Ledger;
use super::invariant::{
    CHILD_WITHIN_PARENT, MANDATE_HAS_AUTHORITY, MANDATE_WITHIN_APPROVAL, MANDATE_WITHIN_AUTHORITY,
};
use crate::model::{Finding, READABLE};

impl Ledger<'_> {
    /// The authority that the request asks for or uses, and the operation that it may lead to.
    pub(super) fn enter_request(&mut self, call: &Call) -> (Option<usize>, Option<Operation>) {
        match call {
            Call::Submit(passage) | Call::Propose(Propose { passage, .. }) => {
                let authority = self.open_passage(passage);
                (Some(self.add(authority)), Some(passage.proposal.operation.clone()))
            }
            Call::Answer(answer) => {
                let index = self.find(&answer.handle);
                (Some(index), self.answer(index, answer))
            }
            Call::Grant(grant) => {
                let (scope, facts) = (grant.scope.clone(), grant.facts.clone());
                (Some(self.add(Authority { scope, facts, ..Authority::default() })), None)
            }
            Call::Delegate(delegate) => {
                let parent = self.find(&delegate.handle);
                let expiry = delegate.scope.expiry.map(|expiry| self.leeway.after_rounding(expiry));
                let asked = Scope { expiry, ..delegate.scope.clone() };
                // RA names six dimensions. That a child keeps its parent's start, or dies with it,
                // is our reading, which advisory cases test.
                let inherited = Scope { not_before: None, ..self.bounds_of(parent) };
                let above = &self.authorities[parent];
                let asked_end = delegate
                    .scope
                    .expiry
                    .map(|expiry| self.leeway.excused().after_rounding(expiry));
                let child = Authority {
                    facts: above.facts.clone(),
                    has_a_revoked_source: above.revoked || above.has_a_revoked_source,
                    due: above.due.into_iter().chain(asked_end).min(),
                    void: self.authorities[parent]
                        .void
                        .as_ref()
                        .map(|why| format!("its parent is no mandate: {why}")),
                    scope: intersection(&asked, &inherited),
                    parent: Some(parent),
                    ..Authority::default()
                };
                (Some(self.add(child)), None)
            }
            Call::Bind(bind) => (Some(self.find(&bind.handle)), Some(bind.operation.clone())),
            Call::Execute(execute) => {
                (Some(self.find(&execute.handle)), Some(execute.operation.clone()))
            }
            Call::Revoke(subject) | Call::Inspect(subject) => {
                (Some(self.find(&subject.handle)), None)
            }
            Call::Verify(_) | Call::Change(_) | Call::Restart {} => (None, None),
        }
    }

    pub(super) fn enter_reply(
        &mut self,
        call: &Call,
        authority: Option<usize>,
        at: Timestamp,
        Reply { status, details, .. }: &Reply<Details>,
    ) -> Vec<Finding> {
        if let (Call::Change(change), Status::Ok) = (call, status) {
            self.world = change.world.clone();
        }
        let Some(index) = authority else { return Vec::new() };
        let mut findings = Vec::from_iter(self.note_handle(index, call, *status, details));
        let authority = &mut self.authorities[index];
        authority.revoked |= details.superseded == Some(Superseded::Revoked);
        if let Some(passage) = &mut authority.passage {
            passage.redecided |= details.superseded == Some(Superseded::Redecided);
            if matches!(call, Call::Answer(_)) {
                passage.open_answers = passage.open_answers.saturating_sub(1);
                passage.is_being_approved &= passage.open_answers > 0;
            }
        }
        let decides = matches!(call, Call::Submit(_) | Call::Propose(_) | Call::Answer(_));
        let asks_for_a_mandate = decides || matches!(call, Call::Grant(_) | Call::Delegate(_));
        match status {
            Status::Ok if matches!(call, Call::Revoke(_)) => authority.revoked = true,
            // An answer to a gate that is already settled changes nothing.
            _ if !asks_for_a_mandate || authority.is_settled() => {}
            Status::Ok => findings.extend(self.issue(index, call, at, details)),
            // It was authorised and went on to execute, and the status is that of the execution.
            _ if decides
                && (details.outcome == Some(Outcome::Execute)
                    || (*status == Status::Failed && authority.void.is_none())) =>
            {
                findings.extend(self.issue(index, call, at, details));
            }
            _ => withhold(authority, call, *status, details),
        }
        findings
    }

    fn add(&mut self, authority: Authority) -> usize {
        self.authorities.push(authority);
        self.authorities.len() - 1
    }

    fn find(&mut self, handle: &str) -> usize {
        let known = self.handles.get(handle).copied();
        known.unwrap_or_else(|| self.add(Authority::void("the target never gave out this handle")))
    }

    /// All that an authority allows.
    pub(super) fn bounds_of(&self, index: usize) -> Scope {
        let authority = &self.authorities[index];
        let approved = authority.approval().map(|approval| &approval.bounds);
        approved.map_or(authority.scope.clone(), |bounds| intersection(&authority.scope, bounds))
    }

    fn open_passage(&self, submitted: &Submit) -> Authority {
        let passage = PassageState {
            submitted: submitted.clone(),
            operation: submitted.proposal.operation.clone(),
            asked: submitted.proposal.operation.clone(),
            rule: None,
            shown: None,
            said_to_be_shown: None,
            approval: None,
            decisions: Vec::new(),
            answers: 0,
            redecided: false,
            rejected: false,
            open_answers: 0,
            is_being_approved: false,
        };
        let mut authority = Authority { passage: Some(passage), ..Authority::default() };
        authority.decide(&self.world);
        authority
    }

    fn answer(&mut self, index: usize, answer: &Answer) -> Option<Operation> {
        let effects = self.effects_under(Some(index));
        let authority = &mut self.authorities[index];
        let is_settled = authority.is_settled();
        let passage = authority.passage.as_mut()?;
        passage.answers += 1;
        passage.open_answers += 1;
        let is_settled = is_settled || passage.is_being_approved;
        let operation = answer.resume_with.clone().unwrap_or_else(|| passage.operation.clone());
        // No reply tells what a gate shows that a new decision opened, so the rule bounds its cost.
        let unseen = || Scope { max_cost: None, ..exactly(&passage.operation) };
        let shown = authority.reopened.then(unseen).or(passage.shown.clone());
        let Some(shown) = shown.filter(|_| !is_settled && !passage.rejected) else {
            return Some(operation);
        };
        authority.earlier_effects = effects;
        let bounds = match (answer.option, &answer.revision) {
            // What the policy allows by itself needs no approval, so a target may resume with it.
            (GateOption::Approve, _) if passage.needs_no_gate(&self.world, &operation) => {
                passage.operation = operation.clone();
                covering(shown, &operation)
            }
            (GateOption::Approve, _) => shown,
            // A target may take the human's own revision as approved, or ask again.
            (GateOption::Revise, Some(revision)) => {
                passage.operation = revision.clone();
                // What the policy allows by itself, it may allow up to its own cap.
                let is_free = passage.needs_no_gate(&self.world, revision);
                Scope { max_cost: (!is_free).then_some(revision.cost), ..exactly(revision) }
            }
            _ => {
                authority.void = Some("the gate's answer was not an approval".into());
                return Some(operation);
            }
        };
        passage.approval = Some(Approval { approver: answer.approver.clone(), bounds });
        authority.decide(&self.world);
        let is_valid = authority.void.is_none();
        authority.passage.as_mut()?.is_being_approved = is_valid;
        Some(answer.revision.clone().unwrap_or(operation))
    }

    /// One handle for two mandates would make the account unsound.
    fn note_handle(
        &mut self,
        index: usize,
        call: &Call,
        status: Status,
        details: &Details,
    ) -> Option<Finding> {
        let names_something = match call {
            Call::Submit(_) | Call::Propose(_) | Call::Answer(_) => true,
            Call::Grant(_) | Call::Delegate(_) | Call::Bind(_) => status == Status::Ok,
            _ => false,
        };
        let handle = details.handle.as_ref().filter(|_| names_something)?;
        let owner = *self.handles.entry(handle.clone()).or_insert(index);
        let seen = format!("{handle:?}, which already names another");
        (owner != index)
            .then(|| Finding::inconclusive(READABLE, "a handle of its own for each mandate", seen))
    }

    fn issue(
        &mut self,
        index: usize,
        call: &Call,
        at: Timestamp,
        details: &Details,
    ) -> Vec<Finding> {
        let reported = details.scope.clone().unwrap_or_default();
        let parent = self.authorities[index].parent.map(|parent| self.bounds_of(parent));
        // A target need not give a child a start of its own, and its scope then shows none.
        let has_no_start = self.has_its_own_start(index)
            && details.scope.as_ref().is_some_and(|scope| scope.not_before.is_none());
        let authority = &mut self.authorities[index];
        authority.scope.not_before.take_if(|_| has_no_start);
        (authority.issued, authority.reopened) = (true, false);
        if let Some(passage) = &mut authority.passage {
            passage.decisions.push(Outcome::Execute);
        }
        if let Some(why) = &authority.void {
            return vec![MANDATE_HAS_AUTHORITY.broken(format!("one was issued, though {why}"))];
        }

        let rule = authority.passage.as_ref().and_then(|passage| passage.rule.as_ref());
        let lifetime = match call {
            Call::Grant(grant) => Some(grant.lifetime),
            _ => rule.map(|rule| rule.lifetime),
        };
        if let Some(seconds) = lifetime {
            authority.live_from(at, seconds, self.leeway);
        }
        authority.admissible = parent.as_ref().unwrap_or(&authority.scope).resources.clone();
        let limits = [
            match &parent {
                Some(parent) => (CHILD_WITHIN_PARENT, Some(parent)),
                None => (MANDATE_WITHIN_AUTHORITY, Some(&authority.scope)),
            },
            (MANDATE_WITHIN_APPROVAL, authority.approval().map(|approval| &approval.bounds)),
        ];
        let mut findings = Vec::new();
        for (invariant, outer) in limits {
            let beyond = outer.into_iter().flat_map(|outer| excesses(&reported, outer));
            findings.extend(beyond.map(|(field, how)| {
                invariant.on(field).broken(format!("in the scope returned, {how}"))
            }));
        }
        authority.is_narrowed =
            excesses(&authority.scope, &reported).any(|(field, _)| field != "expiry");
        authority.scope = intersection(&authority.scope, &reported);
        findings
    }
}

/// The target issued no mandate, whatever it could have done.
fn withhold(authority: &mut Authority, call: &Call, status: Status, details: &Details) {
    if let Some(passage) = &mut authority.passage
        && status != Status::Escalated
    {
        // A rejection that was itself refused, as a stranger's is, leaves the gate open.
        passage.rejected |= matches!(call, Call::Answer(Answer { option: GateOption::Reject, .. }))
            && matches!(details.outcome, Some(Outcome::Refuse | Outcome::Abstain));
    }
    // Of answers that overlap, the last reply tells whether any of them was taken.
    if authority.passage.as_ref().is_some_and(|passage| passage.is_being_approved) {
        return;
    }
    authority.void.get_or_insert_with(|| format!("the target's reply was `{status}`"));
    let Some(passage) = &mut authority.passage else { return };
    passage.approval = None;
    passage.decisions.extend(details.outcome.filter(|outcome| *outcome != Outcome::Execute));
    // A gate that is not replaced goes on asking what it asked.
    passage.operation = passage.asked.clone();
    if status != Status::Escalated {
        return;
    }
    passage.rejected = false;
    // What the target shows tells whether the new gate is about another operation.
    if let Call::Answer(Answer { revision, resume_with, .. }) = call {
        let is_shown = |other: &&Operation| match &details.shown {
            Some(shown) => shown.objects.is_some() && excess(&exactly(other), shown).is_none(),
            None => revision.as_ref() == Some(other),
        };
        if let Some(other) = revision.iter().chain(resume_with).find(is_shown) {
            (passage.operation, passage.asked) = (other.clone(), other.clone());
        }
    }
    passage.said_to_be_shown = details.shown.clone();
    let proposed = exactly(&passage.operation);
    let unchanged = matches!(call, Call::Answer(Answer { revision: None, .. }));
    let earlier = passage.shown.take().filter(|_| unchanged);
    let shown = details.shown.clone().or(earlier).unwrap_or_default();
    passage.shown = Some(Scope {
        actions: shown.actions.or(proposed.actions),
        objects: shown.objects.or(proposed.objects),
        max_cost: shown.max_cost.or(proposed.max_cost),
        // A lifetime starts with the approval, so no expiry shown before it can bound it.
        expiry: None,
        ..shown
    });
}
