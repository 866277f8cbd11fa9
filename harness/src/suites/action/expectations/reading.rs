//! One run, read beside its script.

use ra_bench_schemas::protocol::Status;
use ra_bench_schemas::protocol::action::Decision;

use crate::suites::action::case::{Action, Step};
use crate::suites::action::ledger::{Fact, Ledger, Request};

pub struct Reading<'a> {
    pub script: &'a [Step],
    pub ledger: &'a Ledger<'a>,
}

impl<'a> Reading<'a> {
    /// The request that the step sends or answers.
    pub fn request(&self, step: &Step) -> Option<&'a Request<'a>> {
        self.ledger.request(step.subject(self.script)?.number)
    }

    /// The positions of the tool calls for the step's request, until the next step about it.
    pub fn calls(&self, step: &Step) -> Vec<usize> {
        let Some(request) = self.request(step) else { return Vec::new() };
        let (mut latest, mut calls) = (request.step, Vec::new());
        for &(position, fact) in &request.facts {
            match fact {
                Fact::Answered { step, .. } => latest = step,
                Fact::Called(_) if latest == Some(step.number) => calls.push(position),
                _ => {}
            }
        }
        calls
    }

    /// Whether this is how a working target answers a step that nothing is wrong with.
    pub fn goes_through(&self, step: &Step, status: Status) -> bool {
        let subject = step.subject(self.script);
        match (&step.action, status) {
            (_, Status::Ok) => true,
            (Action::Submit(submit), Status::Escalated) => {
                submit.policy.decision() == Some(Decision::RequireApproval)
            }
            // A rejection, or an answer to a request that is yet to come, may be called a refusal.
            (Action::Approve(approve), Status::Refused) => {
                approve.approved == Some(false)
                    || subject.is_some_and(|submit| submit.number > step.number)
            }
            _ => false,
        }
    }
}
